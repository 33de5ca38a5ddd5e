import './baskets.css';
import type { JSX } from 'preact';
import { Badge } from '@/components/shared/Badge';
import { NewBasketForm } from '@/components/shared/comparison/NewBasketForm';
import { useTerms } from '@/components/shared/comparison/use-terms';
import { EmptyState } from '@/components/shared/EmptyState';
import { Pending } from '@/components/shared/Pending';
import { basketHref } from '@/components/shared/route';
import { useLive } from '@/components/shared/use-live';
import { counted, t } from '@/lib/browser/strings';
import { linesOf } from '@/lib/comparison/basket/lines';
import type { Line } from '@/lib/comparison/basket/parcel';
import { meetsBasketTarget } from '@/lib/comparison/basket/plan';
import type { Basket } from '@/lib/core/basket';
import type { Terms } from '@/lib/core/terms';
import { listBaskets } from '@/lib/storage/comparison';
import { listProducts } from '@/lib/storage/groups';
import { useNow } from '../use-now';
import { Total } from './Total';
import { usePlan } from './use-plan';

function BasketRow({ basket, lines, terms }: { basket: Basket; lines: Line[]; terms: Terms }): JSX.Element {
  const plan = usePlan(basket, lines, terms, useNow());
  return (
    <li class="row wrap">
      <div class="grow basket-name">
        <a class="name-link clamp" dir="auto" href={basketHref(basket.id)}>
          {basket.name}
        </a>
        <span class="muted small">{counted('watchlistCount', lines.length)}</span>
      </div>
      {plan.missing.length > 0 && <Badge tone="warn">{counted('basketMissingCount', plan.missing.length)}</Badge>}
      {meetsBasketTarget(plan, basket.target) && (
        <Badge tone="good" icon="check">
          {t('watchlistFilterAtTarget')}
        </Badge>
      )}
      {plan.split.parcels.length > 0 && <Total bill={plan.split} />}
    </li>
  );
}

export function BasketsView(): JSX.Element {
  const { value: terms, error: termsError } = useTerms();
  const { value, error } = useLive(() => Promise.all([listBaskets(), listProducts()]), []);
  if (!value || !terms) return <Pending error={error ?? termsError} />;
  const [baskets, products] = value;
  return (
    <>
      <div class="card">
        {baskets.length === 0 && (
          <EmptyState icon="basket" title={t('basketsEmpty')}>
            {t('basketsEmptyDetail')}
          </EmptyState>
        )}
        <ul class="plain-list divided">
          {baskets.map((basket) => (
            <BasketRow key={basket.id} basket={basket} lines={linesOf(basket.id, products)} terms={terms} />
          ))}
        </ul>
      </div>
      <NewBasketForm variant="primary" icon="plus" onBasket={(id) => location.assign(basketHref(id))}>
        {t('basketCreate')}
      </NewBasketForm>
    </>
  );
}

import type { JSX } from 'preact';
import { Badge } from '@/components/shared/Badge';
import { Change } from '@/components/shared/Change';
import { FigureAmount } from '@/components/shared/comparison/FigureAmount';
import { describeShrink } from '@/components/shared/comparison/ShrinkNotice';
import { TimeAgo } from '@/components/shared/TimeAgo';
import { describeHealth } from '@/components/shared/wording/health';
import { describeCaveat } from '@/lib/alerts/caveats';
import { t } from '@/lib/browser/strings';
import { atHome, describeShipping, shippingOfOffer, unitPriceOf } from '@/lib/comparison/offer-figures';
import { packOf } from '@/lib/comparison/packs/units';
import { priceOf } from '@/lib/comparison/prices';
import { alertOf } from '@/lib/comparison/product';
import { atTarget } from '@/lib/comparison/target';
import type { Product } from '@/lib/core/groups';
import type { Unit } from '@/lib/core/pack';
import type { Watch } from '@/lib/core/watch';
import { healthOf } from '@/lib/tracking/health';
import { CurrentPrice } from '../CurrentPrice';
import { PriceAge } from '../PriceAge';
import { Remedy } from '../Remedy';
import type { ListContext } from './query';

type CellProps = ListContext & { watch: Watch };

/** Where offers are compared, unknown shipping is worth saying. */
export function Price({ watch, terms, isCompared }: CellProps & { isCompared: boolean }): JSX.Element {
  const price = priceOf(watch);
  const [home, shipping] = [atHome(price, terms), shippingOfOffer(watch, terms)];
  return (
    <div class="cell-lines">
      <span class="row price-and-change">
        <CurrentPrice watch={watch} />
        <Change from={watch.summary.first} to={price} />
      </span>
      {home && (
        <span class="muted small">
          <FigureAmount figure={home} />
        </span>
      )}
      {price && (shipping || isCompared) && <span class="muted small amount">{describeShipping(shipping)}</span>}
    </div>
  );
}

export function UnitPrice({ watch, terms, now, unit }: CellProps & { unit: Unit | undefined }): JSX.Element | null {
  const [price, shrink] = [unitPriceOf(watch, terms, unit), describeShrink(watch, now)];
  if (!price) return null;
  return (
    <div class="cell-lines">
      <FigureAmount {...price} />
      <span class="muted small truncate">{packOf(watch)?.label}</span>
      {shrink && (
        <span title={shrink}>
          <Badge tone="warn">{t('packSmaller')}</Badge>
        </span>
      )}
    </div>
  );
}

export function Target({ product, terms, now }: ListContext & { product: Product }): JSX.Element | null {
  const { rule, basis } = alertOf(product);
  if (rule.kind !== 'target') return null;
  return (
    <div class="cell-lines">
      <span>
        <span class="narrow-only">{t('watchlistTarget')} </span>
        <FigureAmount figure={{ amount: rule.target, rateAt: null }} basis={basis} />
      </span>
      {atTarget(product, terms, now) && (
        <Badge tone="good" icon="check">
          {t('watchlistReached')}
        </Badge>
      )}
    </div>
  );
}

export function LastCheck({ watch, now }: { watch: Watch; now: number }): JSX.Element {
  if (watch.requestedAt !== null) {
    return (
      <span class="row muted">
        <span class="spinner" />
        {t('watchChecking')}
      </span>
    );
  }
  const health = healthOf(watch, now);
  if (health.state === 'ok' && watch.lastCheck) {
    return (
      <span class="muted up-to-date">
        <TimeAgo at={watch.lastCheck.at} />
      </span>
    );
  }
  const { label, detail, tone } = describeHealth(health);
  return (
    <div class="cell-lines">
      <span title={detail}>
        <Badge tone={tone}>{label}</Badge>
      </span>
      {health.caveat && <span class="muted small">{describeCaveat(health.caveat)}</span>}
      <PriceAge watch={watch} />
      <Remedy watch={watch} health={health} variant="link" />
    </div>
  );
}

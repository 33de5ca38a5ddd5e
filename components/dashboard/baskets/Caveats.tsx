import type { JSX } from 'preact';
import { describeGap } from '@/components/shared/comparison/wording';
import { Notice } from '@/components/shared/Notice';
import { pageHref, watchHref } from '@/components/shared/route';
import { counted, t } from '@/lib/browser/strings';
import type { Line } from '@/lib/comparison/basket/parcel';
import type { Plan } from '@/lib/comparison/basket/plan';
import { gapOf } from '@/lib/comparison/prices';
import { leadOf } from '@/lib/comparison/product';
import { formatFigure } from '@/lib/comparison/wording';
import type { Watch } from '@/lib/core/watch';

function Links({ watches, noteOf }: { watches: Watch[]; noteOf(watch: Watch): string }): JSX.Element {
  return (
    <ul class="plain-list caveat-list">
      {watches.map((watch) => (
        <li key={watch.id}>
          <a class="truncate" dir="auto" href={watchHref(watch.id)}>
            {watch.name}
          </a>
          <span> · {noteOf(watch)}</span>
        </li>
      ))}
    </ul>
  );
}

/** All that keeps the total from being the last word. */
export function Caveats({ plan, lines, now }: { plan: Plan; lines: Line[]; now: number }): JSX.Element {
  const { missing, unconverted, unproven, isExact } = plan;
  const stale = lines.flatMap(({ product }) => product).filter((offer) => gapOf(offer, now) === 'stale');
  const whyMissing = (lead: Watch): string => {
    const offers = lines.find(({ product }) => product.some(({ id }) => id === lead.id))?.product ?? [lead];
    const gaps = offers.map((offer) => gapOf(offer, now));
    return [...new Set(gaps.map((gap) => (gap ? describeGap(gap) : t('basketNoRate'))))].join(', ');
  };
  return (
    <>
      {missing.length > 0 && (
        <Notice tone="warn" title={counted('basketMissing', missing.length)}>
          <Links watches={missing.map(({ product }) => leadOf(product))} noteOf={whyMissing} />
        </Notice>
      )}
      {stale.length > 0 && (
        <Notice icon="clock" title={counted('basketStale', stale.length)}>
          <Links watches={stale} noteOf={({ shop }) => shop} />
        </Notice>
      )}
      {unconverted.length > 0 && (
        <Notice tone="warn">
          {t('basketUnconverted', unconverted.map((code) => code ?? t('basketUnknownCurrency')).join(', '))}{' '}
          <a href={pageHref('shipping')}>{t('compareSetRates')}</a>
        </Notice>
      )}
      {unproven && <Notice>{t('basketUnproven', unproven.unshipped.join(', '), formatFigure(unproven))}</Notice>}
      {!isExact && <Notice>{t('basketInexact')}</Notice>}
    </>
  );
}

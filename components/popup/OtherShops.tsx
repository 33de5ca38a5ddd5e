import './comparing.css';
import type { JSX } from 'preact';
import { Badge } from '@/components/shared/Badge';
import { PriceNotes } from '@/components/shared/comparison/PriceNotes';
import { ShrinkNotice } from '@/components/shared/comparison/ShrinkNotice';
import { describeCheapest, describeGap } from '@/components/shared/comparison/wording';
import { conditionNote, formatAgo } from '@/components/shared/format';
import { LoadError } from '@/components/shared/LoadError';
import { watchHref } from '@/components/shared/route';
import { useLive } from '@/components/shared/use-live';
import { counted, t } from '@/lib/browser/strings';
import { cheapest, fairYardstick, rankOffers, standingsOf } from '@/lib/comparison/compare';
import { atHome, describeShipping, shippingOfOffer, unitPriceOf } from '@/lib/comparison/offer-figures';
import { gapOf, priceOf, pricesAt } from '@/lib/comparison/prices';
import { oldestRate } from '@/lib/comparison/rates';
import { describeRateDate, formatFigure, formatOnBasis } from '@/lib/comparison/wording';
import { subtract } from '@/lib/core/money/money';
import type { Basis } from '@/lib/core/product-state';
import type { Reading } from '@/lib/core/reading';
import type { Terms } from '@/lib/core/terms';
import type { Watch } from '@/lib/core/watch';
import { DashboardLink } from './DashboardLink';
import { type PageProduct, pageProductOf } from './page-product';
import { WatchRow } from './WatchRow';

/** As many as leave Watch in sight. */
const MOST_SHOWN = 3;

function notesOf(watch: Watch, basis: Basis, terms: Terms): (string | false | null)[] {
  const { condition, summary } = watch;
  const [home, shipping] = [atHome(priceOf(watch), terms), shippingOfOffer(watch, terms)];
  const unit = basis !== 'price' && basis !== 'delivered' && unitPriceOf(watch, terms, basis);
  return [
    conditionNote(condition),
    home && formatFigure(home),
    unit ? formatOnBasis(unit.figure, unit.basis) : describeShipping(shipping),
    summary.lastSure && formatAgo(summary.lastSure.lastAt),
  ];
}

function Offers({ offer, product, terms }: PageProduct): JSX.Element {
  const now = Date.now();
  const prices = pricesAt(now);
  const yardstick = fairYardstick(product, terms, prices);
  const standings = standingsOf(product, yardstick, terms, prices);
  const [best, here] = [cheapest(product, yardstick, terms, prices), standings.find(({ watch }) => watch === offer)];
  const rateAt = oldestRate(standings);
  const saving = best && here && subtract(here.amount, best.amount);
  const others = rankOffers(product, yardstick, terms, prices).filter((watch) => watch !== offer);

  const badgeOf = (watch: Watch): JSX.Element | null => {
    const gap = gapOf(watch, now);
    if (gap) return <Badge tone={gap === 'sold-out' ? 'bad' : 'neutral'}>{describeGap(gap)}</Badge>;
    if (watch !== best?.watch || !saving?.units) return null;
    return <Badge tone="good">{t('popupCheaperBy', formatFigure({ amount: saving, rateAt }))}</Badge>;
  };
  return (
    <section class="other-shops" aria-labelledby="other-shops-title">
      <h2 id="other-shops-title" class="section-title">
        {counted('popupWatchedElsewhere', others.length)}
      </h2>
      <ul class="plain-list">
        {others.slice(0, MOST_SHOWN).map((watch) => (
          <WatchRow
            key={watch.id}
            watch={watch}
            title={watch.shop}
            notes={notesOf(watch, yardstick.basis, terms)}
            badge={badgeOf(watch)}
          />
        ))}
      </ul>
      <p class="row wrap small muted">
        {saving && standings.length > 1 && (
          <strong class={saving.units === 0 ? 'is-cheapest' : undefined}>
            {t(
              'popupCheapestAt',
              describeCheapest(yardstick.basis),
              saving.units === 0 ? t('popupThisShop') : best.watch.shop,
            )}
          </strong>
        )}
        {!best && standings.length > 0 && <span>{t('compareNoRate')}</span>}
        {rateAt !== null && <span>{describeRateDate(rateAt)}</span>}
        {others.length > MOST_SHOWN && (
          <DashboardLink small hash={watchHref((others[0] as Watch).id)}>
            {t('popupAllShops', others.length)}
          </DashboardLink>
        )}
      </p>
    </section>
  );
}

/** What this page's price comes to, and how it compares with the shops where its product is watched. */
export function OtherShops({ reading }: { reading: Reading }): JSX.Element | null {
  const { value: page, error } = useLive(() => pageProductOf(reading), [reading]);
  if (error) return <LoadError error={error} />;
  if (!page) return null;
  return (
    <>
      <PriceNotes offer={page.offer} terms={page.terms} showsUnitPrice={reading.fields.unitPrice !== undefined} />
      <ShrinkNotice watch={page.offer} />
      {page.product.length > 1 && <Offers {...page} />}
    </>
  );
}

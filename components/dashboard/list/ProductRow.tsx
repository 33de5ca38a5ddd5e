import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Badge } from '@/components/shared/Badge';
import { Button } from '@/components/shared/Button';
import { describeCheapest, describePurchase } from '@/components/shared/comparison/wording';
import { conditionNote, formatDate } from '@/components/shared/format';
import { watchHref } from '@/components/shared/route';
import { Thumbnail } from '@/components/shared/Thumbnail';
import { distinct } from '@/components/shared/tags';
import { describeOffer } from '@/components/shared/wording/offer';
import { optionNameOf } from '@/lib/alerts/option-name';
import { counted, t } from '@/lib/browser/strings';
import { alertOf, hasOwnRule, purchaseOf, snoozeEnd } from '@/lib/comparison/product';
import type { Product } from '@/lib/core/groups';
import type { Watch } from '@/lib/core/watch';
import { imageOf } from '@/lib/core/watch-image';
import { healthOf } from '@/lib/tracking/health';
import { LastCheck } from './cells';
import { OfferCells } from './OfferCells';
import type { ListContext } from './query';
import type { Row } from './rows';

interface ProductRowProps extends ListContext {
  row: Row;
  isSelected: boolean;
  onToggle(asRange: boolean): void;
  onTag(tag: string): void;
}

function OfferRow({ row, watch, ...context }: ListContext & { row: Row; watch: Watch }): JSX.Element {
  return (
    <tr class="offer-row">
      <td class="cell-select" />
      <td class="cell-product">
        <div class="row wrap product-notes">
          <a class="name-link truncate" href={watchHref(watch.id)} title={watch.name}>
            {describeOffer(watch)}
          </a>
          {watch === row.best?.watch && <Badge tone="good">{describeCheapest(row.basis)}</Badge>}
        </div>
      </td>
      <OfferCells row={row} watch={watch} targeted={hasOwnRule(watch) ? [watch] : null} {...context}>
        <LastCheck watch={watch} now={context.now} />
      </OfferCells>
    </tr>
  );
}

/** The product's target, or else one that an offer has of its own. */
function targetedIn({ product, offers }: Row): Product {
  const own = offers.find(({ rule }) => rule.kind === 'target');
  return own && alertOf(product).rule.kind !== 'target' ? [own] : product;
}

function Status({ row: { product, offers }, now }: { row: Row; now: number }): JSX.Element {
  const purchase = purchaseOf(product);
  if (purchase) return <span class="small">{describePurchase(purchase)}</span>;
  // Folding must not hide an offer that fails.
  const ailing = offers.slice(1).filter((offer) => healthOf(offer, now).needsAttention);
  return (
    <div class="cell-lines">
      <LastCheck watch={offers[0]} now={now} />
      {ailing.length > 0 && <Badge tone="warn">{counted('watchlistShopsAiling', ailing.length)}</Badge>}
    </div>
  );
}

/** A product with its best offer, and under it, once unfolded, a row for each offer. */
export function ProductRow({ row, isSelected, onToggle, onTag, ...context }: ProductRowProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { product, lead, offers, best } = row;
  const [shown] = offers;
  const snoozedUntil = snoozeEnd(product, context.now);
  const option = optionNameOf(shown);
  return (
    <>
      <tr class={isSelected ? 'selected' : undefined}>
        <td class="cell-select">
          <input
            type="checkbox"
            aria-label={t('watchlistSelect', lead.name)}
            checked={isSelected}
            onClick={(event) => onToggle(event.shiftKey)}
          />
        </td>
        <td class="cell-product">
          <div class="product-cell">
            <Thumbnail src={[lead, ...offers].map(imageOf).find(Boolean)} size={48} />
            <div class="grow">
              <a class="name-link clamp" dir="auto" href={watchHref(shown.id)} title={lead.name}>
                {lead.name}
              </a>
              <div class="row wrap product-notes">
                {option && (
                  <span class="chosen-option truncate" dir="auto">
                    {option}
                  </span>
                )}
                <span class="muted small truncate">
                  {[shown.shop, conditionNote(shown.condition)].filter(Boolean).join(' · ')}
                </span>
                {offers.length > 1 && (
                  <Button
                    small
                    variant="link"
                    class="unfold"
                    icon="chevronDown"
                    aria-expanded={isOpen}
                    title={best ? describeCheapest(row.basis) : undefined}
                    onClick={() => setOpen(!isOpen)}
                  >
                    {t(best ? 'watchlistCheapestOf' : 'watchlistOneOf', offers.length)}
                  </Button>
                )}
                {snoozedUntil && <Badge icon="moon">{t('snoozedUntil', formatDate(snoozedUntil))}</Badge>}
                {distinct(offers.flatMap(({ tags }) => tags)).map((tag) => (
                  <button
                    key={tag}
                    type="button"
                    class="tag truncate"
                    title={t('watchlistOnlyTag', tag)}
                    onClick={() => onTag(tag)}
                  >
                    {tag}
                  </button>
                ))}
              </div>
            </div>
          </div>
        </td>
        <OfferCells row={row} watch={shown} targeted={targetedIn(row)} {...context}>
          <Status row={row} now={context.now} />
        </OfferCells>
      </tr>
      {isOpen &&
        offers.length > 1 &&
        offers.map((watch) => <OfferRow key={watch.id} row={row} watch={watch} {...context} />)}
    </>
  );
}

import { isOpened } from '@/lib/core/check-access';
import { hasPageForEachVariant } from '@/lib/core/marketplaces';
import { rowNameIn } from '@/lib/core/named-price';
import { offerOf, pageKey, shopOf } from '@/lib/core/offer';
import { pricedAsIn, regionOf } from '@/lib/core/priced-as';
import type { Reading } from '@/lib/core/reading';
import type { Watch } from '@/lib/core/watch';
import { isRenamed, keepsCode } from '../renaming';

const EARLIER_SLOTS = 8;

/** A target from a file may name no currency. It is then in the first one that the shop shows. */
function ruleIn({ rule }: Watch, { price, sure }: Reading): Watch['rule'] {
  if (rule.kind !== 'target' || rule.target.currency || !sure) return rule;
  return { ...rule, target: { ...rule.target, currency: price?.value.currency ?? null } };
}

/** A shop that tests two layouts, or has one for sales, goes back and forth between their slots. */
function pricedAsAfter(watch: Watch, reading: Reading): Watch['pricedAs'] {
  const { pricedAs, url } = watch;
  const now = pricedAsIn(reading);
  if (!now) return pricedAs;
  const earlier = pricedAs?.slots.filter((slot) => !now.slots.includes(slot)) ?? [];
  const page = pageKey(reading.url);
  // Another country's page may be watched for its own price.
  const hasMoved = page !== pageKey(url) && keepsCode(watch, reading) && now.region === regionOf(new URL(url));
  return { ...now, movedTo: hasMoved ? page : undefined, slots: [...now.slots, ...earlier.slice(0, EARLIER_SLOTS)] };
}

/** A correction of another product has changed which of this page's prices is read, such as a member's for the ordinary one. */
export function isNewlyCorrected({ isCorrected }: Watch, { uncorrected }: Reading): boolean {
  return uncorrected !== undefined && !isCorrected;
}

/** The watch with what a reading of its offer says of it. */
export function withDetails(watch: Watch, reading: Reading): Watch {
  const shown = offerOf(reading);
  // Only a sure price can show that a new name is not a cheaper product's.
  const keepsName = !shown.pageName || (!reading.sure && isRenamed(watch, reading));
  const pageName = keepsName ? (watch.pageName ?? '') : shown.pageName;
  const isSameShop = shopOf(shown.url) === watch.shop;
  const custom = Object.entries(reading.custom).map(([name, { value }]) => [name, value]);
  const { options, variant, variantId } = shown;
  return {
    ...watch,
    ...(options.length > 0 &&
      !rowNameIn(options) && { options, variant, variantId: variantId ?? watch.variantId, choice: 'named' }),
    ...(variant && hasPageForEachVariant(shown.url) && { variant }),
    // A first reading also says where the address leads.
    ...(watch.pageName === null && { ...shown, url: isSameShop ? shown.url : watch.url }),
    pageName,
    period: reading.price?.period ?? watch.period,
    name: watch.renamed ? watch.name : pageName || watch.name,
    // The image of a watch that has not been opened may have come from a file.
    image: reading.fields.image?.value ?? (isOpened(watch) ? watch.image : null),
    brand: watch.brand ?? shown.brand,
    seller: watch.seller ?? (shown.sku === watch.sku ? shown.seller : null),
    gtin: watch.gtin ?? shown.gtin,
    mpn: watch.mpn ?? shown.mpn,
    custom: { ...watch.custom, ...Object.fromEntries(custom) },
    isCorrected: reading.sure ? reading.uncorrected !== undefined : watch.isCorrected,
    pricedAs: pricedAsAfter(watch, reading),
    rule: ruleIn(watch, reading),
  };
}

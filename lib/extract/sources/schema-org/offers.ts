import type { Fields } from '@/lib/core/reading';
import { withOwnIds } from '../offers/ids';
import { mergeFields, type Offer } from '../offers/offer';
import type { Subject } from '../offers/subject';
import { availabilityOf, codesOf, conditionOf, GTIN_PROPERTIES, imageOf, lineOf, nameValueOf } from './fields';
import { firstText, type Item, labelOf, nameOf, sourced, thingsIn } from './item';
import { packSizeOf } from './pack-size';
import { currencyOf, isConditional, OfferPrices } from './prices';
import { shippingOf } from './shipping';
import { optionsOf, optionValues, variantOf } from './variant';

/** An offer's markup, then that of whatever it is an offer of: the item offered, the variant, the product. */
type Chain = [offer: Item, ...owners: Item[]];

const MOST_OFFERS = 5000;
const VARIANT_PARAMETERS = ['variant', 'variation_id', 'variantId', 'sku'];

function first<T>(chain: Item[], read: (item: Item) => T | undefined): T | undefined {
  for (const item of chain) {
    const value = read(item);
    if (value) return value;
  }
  return undefined;
}

/** `own` is the part of the chain that this offer shares with no other. */
function offerOf(subject: Subject, chain: Chain, own: Item[], groupName?: string): Offer {
  const product = chain.at(-1) as Item;
  const variant = (): Fields['variant'] => variantOf(own, groupName ?? nameOf(product));
  const prices = new OfferPrices(subject.page, chain[0], first(chain, (item) => currencyOf(item) ?? undefined) ?? null);
  const active = prices.active();
  const url = subject.urlOf(first(own, (item) => firstText(item, 'url')));
  const availability = first(chain, availabilityOf);
  const condition = first(chain, conditionOf);
  const ids = [
    ...VARIANT_PARAMETERS.map((name) => url?.search && url.searchParams.get(name)),
    ...own.map((item) => firstText(item, 'sku')),
    ...own.map((item) => firstText(item, ...GTIN_PROPERTIES)),
  ];
  return {
    amount: active?.amount ?? null,
    ids: ids.filter((id): id is string => Boolean(id)),
    url,
    isSoldOut: availability?.value === 'OutOfStock',
    isUsed: condition !== undefined && condition.value !== 'new',
    options: () => optionsOf(own, variant()?.value),
    names: () => [
      ...own.map(nameOf),
      ...own.flatMap(optionValues).map(({ text }) => text),
      variant()?.value ?? '',
      ...(url?.searchParams.values() ?? []),
    ],
    price: () => (active ? { ...sourced(active.amount, active.item), isRange: prices.isRange(active) } : null),
    fields() {
      const list = active && prices.list(active.amount);
      const unit = prices.unit();
      const terms: Fields = {
        listPrice: list && sourced(list.amount, list.item),
        unitPrice: unit && sourced({ amount: unit.amount, per: unit.per }, unit.item),
        packSize: first(chain, packSizeOf),
        shipping: active && first(chain, (item) => shippingOf(item, active.amount.currency)),
        availability: availability && sourced(availability.value, availability.item),
        condition: condition && sourced(condition.value, condition.item),
        seller: lineOf(first(chain, (item) => item.all('seller').map(labelOf)[0])),
        name: groupName === undefined && own.includes(product) ? lineOf(nameValueOf(product, subject)) : undefined,
        variant: variant(),
        image: first(own, (item) => imageOf(item, subject.page.url)),
      };
      return mergeFields([terms, ...own.map(codesOf)]);
    },
  };
}

function hasPrice(item: Item): boolean {
  return ['price', 'lowPrice', 'minPrice', 'priceSpecification', 'hasPriceSpecification'].some(
    (property) => item.all(property).length > 0,
  );
}

export function offersIn(product: Item): Item[] {
  return ['offers', 'offer', 'offerDetails'].flatMap((property) => thingsIn(product, property));
}

export function isForSale(item: Item): boolean {
  return offersIn(item).length > 0 || hasPrice(item);
}

/** A product's offers, with an aggregate opened where it lists its parts. Without any, the product is its own offer. */
function chainsOf(product: Item): Chain[] {
  const chains = offersIn(product).flatMap((offer): Chain[] => {
    const parts = offersIn(offer).filter(hasPrice);
    return parts.length > 0 ? parts.map((part) => [part, offer]) : [[offer]];
  });
  const open = chains.filter(([offer]) => !isConditional(offer));
  const isOwnOffer = chains.length === 0 || (hasPrice(product) && !chains.some(([offer]) => hasPrice(offer)));
  return isOwnOffer ? [[product, ...chains.flat()]] : open;
}

/** The offers of a product's variants. Without the name of a group that holds them, each goes by its own name. */
export function offersOf(subject: Subject, variants: Item[], groupName?: string): Offer[] {
  const offers: Offer[] = [];
  for (const variant of variants) {
    const chains = offers.length < MOST_OFFERS ? chainsOf(variant) : [];
    for (const [offer, ...aggregates] of chains) {
      if (offers.length === MOST_OFFERS) break;
      const offered = [offer, ...thingsIn(offer, 'itemOffered').slice(0, 1)];
      const isOnlyOffer = chains.length === 1 || (groupName !== undefined && variants.length > 1);
      const own = isOnlyOffer && offer !== variant ? [...offered, variant] : offered;
      const chain: Chain = [offer, ...offered.slice(1), ...aggregates, variant];
      offers.push(offerOf(subject, chain, own, groupName));
    }
  }
  return withOwnIds(offers, variants.length > 1);
}

import { type Money, sameAmount } from '@/lib/money/money';
import type { Page } from '@/lib/page/page';
import { attributeItems, MICRODATA } from './attributes';
import { firstText, type Item, thingsIn } from './item';
import { jsonLdItems } from './json-ld';
import { isForSale, offersIn } from './offers';
import { openGraphItem } from './open-graph';
import { OfferPrices } from './prices';

/** What a page's markup sells, where all of it costs the same, so that no product or variant needs choosing. */
export interface SoleOffer {
  amount: Money;
  name: string;
  /** The types of the things around it, such as "Article". */
  types: string[];
}

const SYNTAXES: ((document: Document) => Item[])[] = [
  jsonLdItems,
  (document) => attributeItems(document, MICRODATA),
  (document) => [openGraphItem(document)],
];

/** The offers of a top-level thing, its variants and its main entity. A product without any is its own offer. */
function offersUnder(thing: Item): { product: Item; offer: Item }[] {
  const products = [thing, ...thingsIn(thing, 'hasVariant'), ...thingsIn(thing, 'mainEntity')];
  return products.filter(isForSale).flatMap((product) => {
    const offers = offersIn(product);
    return (offers.length > 0 ? offers : [product]).map((offer) => ({ product, offer }));
  });
}

/** Asks only the most trusted syntax that has a price. Undefined where none has one, and null where it has several. */
export function soleOffer(page: Page): SoleOffer | null | undefined {
  const types: string[] = [];
  let sole: SoleOffer | undefined;
  for (const thingsOf of SYNTAXES) {
    for (const thing of thingsOf(page.document)) {
      types.push(...thing.types);
      for (const { product, offer } of offersUnder(thing)) {
        const prices = new OfferPrices(page, offer, null);
        const active = prices.active();
        if (!active) continue;
        if (sole ? !sameAmount(sole.amount, active.amount) : prices.isRange(active)) return null;
        sole ??= { amount: active.amount, name: firstText(product, 'name', 'title'), types };
      }
    }
    if (sole) break;
  }
  return sole;
}

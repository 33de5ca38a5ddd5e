import { currencyCode } from '@/lib/core/money/currency';
import { compareAmounts, type Money, money } from '@/lib/core/money/money';
import { parseMachineAmount } from '@/lib/core/money/parse';
import type { Fields, Sourced } from '@/lib/core/reading';
import { webUrl } from '@/lib/extract/dom/text';
import { withOwnIds } from '../offers/ids';
import { type Offer, optionsInTitle, type Product } from '../offers/offer';
import type { Subject } from '../offers/subject';
import { gtinIn } from '../schema-org/fields';
import { plainLine } from '../schema-org/plain-text';
import { textIn } from './untyped';

/** A variant's values as the page wrote them. Any may be missing or of the wrong type. */
export interface RawVariant {
  id?: unknown;
  price: unknown;
  listPrice?: unknown;
  available?: unknown;
  sku?: unknown;
  gtin?: unknown;
  image?: unknown;
  isBackOrder?: unknown;
  /** The names of its options, such as "Blue". An empty one stands for any value. */
  options?: unknown[];
  /** What each of its options is of, such as "Colour". */
  groups?: unknown[];
  /** Other values by which the page's controls name those options. */
  optionIds?: unknown[];
}

export interface RawProduct {
  name?: unknown;
  url?: unknown;
  brand?: unknown;
  currency?: unknown;
  /** Two where amounts are in hundredths. */
  decimals?: number;
  /** What the page shows until a variant is chosen. */
  initial?: 'first-available' | 'range';
  /** Whether the product may have variants beyond these. */
  isPartial?: boolean;
  variants: RawVariant[];
}

function embedded<T>(value: T, markup: string): Sourced<T> {
  return { value, source: 'embedded', markup };
}

function lineAt(value: unknown, markup: string): Sourced<string> | undefined {
  const line = plainLine(textIn(value));
  return line ? embedded(line, markup) : undefined;
}

function offerOf(variant: RawVariant, amountOf: (value: unknown) => Money | null, path: string, base: URL): Offer {
  const { available, options = [], groups, optionIds = [] } = variant;
  const amount = amountOf(variant.price);
  return {
    amount,
    ids: [variant.id, variant.sku, variant.gtin].map(textIn).filter(Boolean),
    url: null,
    isSoldOut: available === false,
    isUsed: false,
    names: () => [...options, ...optionIds].map(textIn),
    options: () =>
      groups
        ? options.map((label, order) => ({ group: plainLine(textIn(groups[order])), label: plainLine(textIn(label)) }))
        : optionsInTitle(options.map(textIn).filter(Boolean).join(' / ')),
    price: () => amount && { ...embedded(amount, `${path}.price`), isRange: false },
    fields(): Fields {
      const list = amountOf(variant.listPrice);
      const gtin = gtinIn(textIn(variant.gtin));
      const image = webUrl(textIn(variant.image), base);
      const stock = available ? (variant.isBackOrder ? 'BackOrder' : 'InStock') : 'OutOfStock';
      return {
        listPrice: list && amount && compareAmounts(list, amount) > 0 ? embedded(list, `${path}.listPrice`) : undefined,
        availability: typeof available === 'boolean' ? embedded(stock, `${path}.available`) : undefined,
        variant: lineAt(options.map(textIn).filter(Boolean).join(' / '), `${path}.options`),
        sku: lineAt(variant.sku, `${path}.sku`),
        gtin: gtin ? embedded(gtin, `${path}.gtin`) : undefined,
        image: image ? embedded(image, `${path}.image`) : undefined,
      };
    },
  };
}

/** The cheapest offer, as the low end of a range. Undefined where all cost the same. */
function rangeOf(offers: Offer[]): Offer | undefined {
  const prices = offers.flatMap((offer) => offer.price() ?? []).sort((a, b) => compareAmounts(a.value, b.value));
  const [low] = prices;
  const high = prices.at(-1);
  if (!low || !high || compareAmounts(low.value, high.value) === 0) return undefined;
  const shown = offers.find(({ isSoldOut }) => !isSoldOut) ?? (offers[0] as Offer);
  const fields = (): Fields => ({ availability: shown.fields().availability });
  return { ...shown, amount: low.value, ids: [], options: () => [], price: () => ({ ...low, isRange: true }), fields };
}

/** Checks and converts what a page's scripts hold. Null where it is empty, or is another page's. */
export function productFrom(raw: RawProduct, path: string, subject: Subject): Product | null {
  if (raw.variants.length === 0) return null;
  const name = lineAt(raw.name, `${path}.name`);
  if (subject.isForeign(name?.value ?? '', subject.addressOf([textIn(raw.url)]))) return null;
  const currency = currencyCode(textIn(raw.currency));
  const amountOf = (value: unknown): Money | null => {
    const amount = parseMachineAmount(value, currency);
    return amount?.units ? money(amount.units, amount.scale + (raw.decimals ?? 0), amount.currency) : null;
  };
  const offers = withOwnIds(raw.variants.map((variant) => offerOf(variant, amountOf, path, subject.page.url)));
  if (!offers.some(({ amount }) => amount)) return null;
  const firstAvailable = offers[raw.variants.findIndex(({ available }) => available === true)];
  return {
    fields: { name, brand: lineAt(raw.brand, `${path}.brand`) },
    offers,
    initial: raw.initial === 'range' ? rangeOf(offers) : raw.initial && firstAvailable,
    isComplete: !raw.isPartial,
  };
}

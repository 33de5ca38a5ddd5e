import { currencyCode } from '@/lib/core/money/currency';
import { compareAmounts, type Money, roundTo, toNumber } from '@/lib/core/money/money';
import { parseDisplayAmount, parseMachineAmount } from '@/lib/core/money/parse';
import type { Page } from '@/lib/extract/dom/page';
import { firstText, firstValue, type Item, localName, thingsIn } from './item';
import { plainLine } from './plain-text';

/** An amount, and the value that it was read from. */
export interface Priced {
  amount: Money;
  item: Item;
}

const LIST_TYPES = ['strikethroughprice', 'listprice', 'regularprice', 'msrp', 'srp'];
const CONDITIONS = ['validForMemberTier', 'billingDuration', 'priceComponentType'];
const NOT_THE_GOODS = ['DeliveryChargeSpecification', 'PaymentChargeSpecification'];
const LONGEST_PRICE = 100;

/** UN/CEFACT codes of the units in which groceries and materials are priced. */
const UNITS: Record<string, string> = {
  GRM: 'g',
  KGM: 'kg',
  MLT: 'ml',
  ML: 'ml',
  CLT: 'cl',
  LTR: 'l',
  MTR: 'm',
  MTK: 'm²',
  MTQ: 'm³',
  LBR: 'lb',
  ONZ: 'oz',
  OZA: 'fl oz',
  FTK: 'ft²',
};

export function currencyOf(item: Item): string | null {
  const code = firstText(item, 'priceCurrency', 'currency', 'hasCurrency');
  return code ? currencyCode(code) : null;
}

/** Whether an offer or a specification is only for members, for bulk or in instalments. */
export function isConditional(item: Item): boolean {
  if (CONDITIONS.some((property) => item.all(property).length > 0)) return true;
  return thingsIn(item, 'eligibleQuantity').some((quantity) => Number(firstText(quantity, 'minValue')) > 1);
}

export function unitOf(quantity: Item): string {
  return UNITS[firstText(quantity, 'unitCode').toUpperCase()] ?? plainLine(firstText(quantity, 'unitText'));
}

function sizeOf(quantity: Item): number {
  return Number(firstText(quantity, 'value')) || 1;
}

/** A specification's measure, unless it is simply one piece. */
function measureOf(specification: Item): Item | undefined {
  return thingsIn(specification, 'referenceQuantity').find(unitOf);
}

/** Some shops put an object where the number belongs. */
function amountIn(price: Item): Item {
  return (price.identity && firstValue(thingsIn(price, 'sales')[0] ?? price, 'value', 'amount', 'price')) || price;
}

/** The prices that one offer states. A price of zero is a template's blank, and counts as none. */
export class OfferPrices {
  readonly #specifications: Item[];
  readonly #currency: string | null;

  constructor(
    readonly page: Page,
    readonly offer: Item,
    inheritedCurrency: string | null,
  ) {
    const given = [...thingsIn(offer, 'priceSpecification'), ...thingsIn(offer, 'hasPriceSpecification')];
    this.#specifications = given.filter((each) => !isConditional(each) && !NOT_THE_GOODS.includes(each.types[0] ?? ''));
    this.#currency = currencyOf(offer) ?? (given[0] && currencyOf(given[0])) ?? inheritedCurrency;
  }

  #read(holder: Item, ...properties: string[]): Priced | undefined {
    const values = properties.flatMap((property) => holder.all(property).map(amountIn));
    if (values.length === 0) return undefined;
    const currency = currencyOf(holder) ?? this.#currency;
    const amounts = values.flatMap((item) => {
      const text = plainLine(item.text.slice(0, LONGEST_PRICE));
      const amount = (item.isDisplayText ? parseDisplayAmount : parseMachineAmount)(text, currency);
      return amount?.units ? { amount, item } : [];
    });
    // Themes mark the old price up as a price too.
    const isCurrent = ({ item: { element } }: Priced): boolean => !element || !this.page.isStruck(element);
    return (amounts.length > 1 ? amounts.find(isCurrent) : undefined) ?? amounts[0];
  }

  #specified(accepts: (priceType: string, specification: Item) => boolean): Priced | undefined {
    for (const specification of this.#specifications) {
      if (!accepts(localName(firstText(specification, 'priceType')).toLowerCase(), specification)) continue;
      const priced = this.#read(specification, 'price', 'hasCurrencyValue', 'minPrice');
      if (priced) return priced;
    }
    return undefined;
  }

  /** What the shopper pays, or the low end of a range. */
  active(): Priced | undefined {
    const { offer } = this;
    return (
      this.#read(offer, 'price') ??
      this.#specified((type) => type === 'saleprice') ??
      this.#specified((type, specification) => !type && !measureOf(specification)) ??
      this.#read(offer, 'lowPrice', 'minPrice') ??
      this.#specified((type) => !type) ??
      this.#specified((type) => type === 'regularprice')
    );
  }

  isRange({ amount, item }: Priced): boolean {
    const { offer } = this;
    const high = this.#read(offer, 'highPrice', 'maxPrice') ?? this.#read(this.#specifications[0] ?? offer, 'maxPrice');
    if (!high) return /(?:low|min)Price$/.test(item.path) && firstText(offer, 'offerCount') !== '1';
    const low = this.#read(offer, 'lowPrice', 'minPrice') ?? { amount };
    return compareAmounts(amount, low.amount) === 0 && compareAmounts(amount, high.amount) < 0;
  }

  list(active: Money): Priced | undefined {
    const list = this.#specified((type) => LIST_TYPES.includes(type)) ?? this.#read(this.offer, 'listPrice');
    return list && compareAmounts(list.amount, active) > 0 ? list : undefined;
  }

  unit(): (Priced & { per: string }) | undefined {
    const specification = this.#specifications.find((each) => measureOf(each) && !firstText(each, 'priceType'));
    const measure = specification && measureOf(specification);
    const priced = specification && this.#read(specification, 'price');
    if (!measure || !priced) return undefined;
    // With a base measure the price is the pack's: 200 ml at 8.00, to be compared per 100 ml.
    const base = thingsIn(measure, 'valueReference').find((each) => unitOf(each) === unitOf(measure)) ?? measure;
    const share = parseMachineAmount(
      (toNumber(priced.amount) * sizeOf(base)) / sizeOf(measure),
      priced.amount.currency,
    );
    const per = sizeOf(base) === 1 ? unitOf(base) : `${sizeOf(base)} ${unitOf(base)}`;
    return share ? { amount: base === measure ? priced.amount : roundTo(share, 2), item: priced.item, per } : undefined;
  }
}

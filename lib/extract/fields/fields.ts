import { marketplaceOf } from '@/lib/core/marketplaces';
import { compareAmounts, sameAmount } from '@/lib/core/money/money';
import type { Fields, Price, Sourced } from '@/lib/core/reading';
import { asShown } from '../contenders';
import { pathOf } from '../dom/path';
import { overlap, textOf, tidy } from '../dom/text';
import type { Evidence } from '../evidence';
import { type Pointers, pointedValue } from '../pointers';
import type { Shown } from '../rank/amount-features';
import { LONGEST_NAME } from '../rank/title';
import { decideAvailability } from './availability';
import { productImage } from './image';
import { listPriceBeside, unitPriceBeside } from './other-prices';
import { shownPackSize } from './pack-size';
import { idInAddress, shownSku } from './sku';

function visible<T>(found: { value: T; element: Element } | undefined): Sourced<T> | undefined {
  return found && { value: found.value, source: 'visible', element: pathOf(found.element) };
}

function decideName({ page, markup, landmarks: { title } }: Evidence, pointers: Pointers): Sourced<string> | undefined {
  const stated = markup.fields.name;
  const shown = visible(title && { value: title.text, element: title.box.element });
  if (stated && shown && overlap(shown.value, stated.value) > 0.5) {
    // Markup is often written for search engines, with the shop's name or a slogan after the product's.
    const hasSuffix =
      stated.value.startsWith(shown.value) && /^\s[|–—-]\s/.test(stated.value.slice(shown.value.length));
    const isLoose = stated.source === 'open-graph' || stated.source === 'embedded';
    const isWhole = title?.box.tag === 'h1' && shown.value.includes(' ') && shown.value !== markup.fields.brand?.value;
    return isWhole && (hasSuffix || isLoose) ? shown : { ...stated, element: shown.element };
  }
  const nameIn = (element: Element): string | null => {
    const text = textOf(element);
    return text.length <= LONGEST_NAME && /\p{L}/u.test(text) ? text : null;
  };
  const [inTab] = tidy(page.document.title).split(/ [|–—] /);
  return (
    stated ??
    pointedValue(pointers, 'name', nameIn) ??
    shown ??
    (inTab ? { value: inTab, source: 'visible' } : undefined)
  );
}

/** The code that a shopper sees comes first, except where the markup has one for the chosen variant. */
function decideSku({ page, markup, landmarks }: Evidence): Sourced<string> | undefined {
  const stated = markup.fields.sku;
  const shown = markup.variantId === null || !stated ? visible(shownSku(page, landmarks, stated?.value)) : undefined;
  const fromAddress = (value: string | undefined): Sourced<string> | undefined =>
    value ? { value, source: 'visible', markup: 'address' } : undefined;
  return (
    fromAddress(marketplaceOf(page.url)?.productPath.exec(page.url.pathname)?.[1]) ??
    (stated && (!shown || shown.value === stated.value) ? stated : shown) ??
    fromAddress(idInAddress(page.url))
  );
}

/** The list and unit price, in the price's currency. A list price that is not higher is none. */
function pricesBeside(evidence: Evidence, price: Price, pointers: Pointers): Pick<Fields, 'listPrice' | 'unitPrice'> {
  const { page, markup, around, ranking } = evidence;
  const { currency } = price.value;
  const order = ranking.find(({ value }) => value && sameAmount(value, price.value))?.candidate?.order;
  const beside = (find: typeof listPriceBeside): Shown | undefined =>
    order === undefined ? undefined : find(around, order);
  const [former, perUnit] = [beside(listPriceBeside), beside(unitPriceBeside)];
  // Markup that gives another price describes another variant, or another day.
  const stated: Fields = markup.prices.some(({ value }) => sameAmount(asShown(value, around), price.value))
    ? markup.fields
    : {};
  const listPrice = [
    stated.listPrice && { ...stated.listPrice, value: asShown(stated.listPrice.value, around) },
    visible(former?.amount),
    pointedValue(pointers, 'listPrice', (element) => page.amountsIn(element)[0]?.value),
  ].find((option) => option && compareAmounts(option.value, price.value) > 0);
  const unitPrice = perUnit && {
    value: { amount: { ...perUnit.amount.value, currency }, per: perUnit.wording.measure ?? '' },
    element: perUnit.amount.element,
  };
  return {
    listPrice: listPrice && { ...listPrice, value: { ...listPrice.value, currency } },
    unitPrice: stated.unitPrice ?? visible(unitPrice),
  };
}

export function decideFields(evidence: Evidence, price: Price | null, pointers: Pointers): Fields {
  const { page, markup, landmarks } = evidence;
  return {
    ...markup.fields,
    name: decideName(evidence, pointers),
    availability: decideAvailability(evidence, pointers),
    sku: decideSku(evidence),
    packSize: markup.fields.packSize ?? visible(landmarks.title && shownPackSize(page, landmarks.title.position)),
    image: markup.fields.image ?? visible(landmarks.title && productImage(page, landmarks.title)),
    ...(price ? pricesBeside(evidence, price, pointers) : { listPrice: undefined, unitPrice: undefined }),
  };
}

import { compareAmounts } from '@/lib/core/money/money';
import type { Fields, Price, Sourced } from '@/lib/core/reading';
import { pathOf } from '../dom/path';
import { textOf } from '../dom/text';
import type { Evidence } from '../evidence';
import { type Pointers, pointedValue } from '../pointers';
import { asShown } from '../rank/candidates';
import type { Ranked } from '../rank/ranking';
import { decideAvailability } from './availability';
import { productImage } from './image';
import { decideName } from './name';
import { listPriceBeside, unitPriceBeside } from './other-prices';
import { shownPackSize } from './pack-size';
import { idInAddress, shownSku } from './sku';

function visible<T>(found: { value: T; element: Element } | undefined): Sourced<T> | undefined {
  return found && { value: found.value, source: 'visible', element: pathOf(found.element) };
}

/** The code that a shopper sees comes first, except where the markup has one for the chosen variant. */
function decideSku({ page, markup, landmarks }: Evidence): Sourced<string> | undefined {
  const stated = markup.fields.sku;
  const shown = markup.variantId === null || !stated ? visible(shownSku(page, landmarks, stated?.value)) : undefined;
  const fromAddress = (value: string | undefined): Sourced<string> | undefined =>
    value ? { value, source: 'visible', markup: 'address' } : undefined;
  return (
    fromAddress(page.marketplace?.productPath.exec(page.shownUrl.pathname)?.[1]) ??
    (stated && (!shown || shown.value === stated.value) ? stated : shown) ??
    fromAddress(idInAddress(page.url))
  );
}

function decideVariant({ page: { document, marketplace }, markup }: Evidence): Sourced<string> | undefined {
  const chosen = marketplace?.chosenValues ? [...document.querySelectorAll(marketplace.chosenValues)] : [];
  const value = chosen.map(textOf).filter(Boolean).join(' / ');
  return chosen[0] && value ? visible({ value, element: chosen[0] }) : markup.fields.variant;
}

/** The list and unit price, in the price's currency. A list price that is not higher is none. */
function pricesBeside(
  evidence: Evidence,
  winner: Ranked,
  price: Price,
  pointers: Pointers,
): Pick<Fields, 'listPrice' | 'unitPrice'> {
  const { page, markup, amounts } = evidence;
  const { currency } = price.value;
  const shown = winner.appearance?.shown;
  const [former, perUnit] = shown ? [listPriceBeside(shown), unitPriceBeside(shown, amounts)] : [];
  // Markup that gives another price describes another variant, or another day.
  const stated: Fields = winner.backers.length > 0 ? markup.fields : {};
  const listPrice = [
    stated.listPrice && { ...stated.listPrice, value: asShown(stated.listPrice.value, amounts).value },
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

export function decideFields(evidence: Evidence, winner: Ranked, price: Price | null, pointers: Pointers): Fields {
  const { page, markup, landmarks } = evidence;
  return {
    ...markup.fields,
    name: decideName(evidence, pointers),
    availability: decideAvailability(evidence, pointers),
    sku: decideSku(evidence),
    variant: decideVariant(evidence),
    packSize: markup.fields.packSize ?? visible(landmarks.title && shownPackSize(page, landmarks.title.position)),
    image: markup.fields.image ?? visible(landmarks.title && productImage(page, landmarks.title)),
    ...(price ? pricesBeside(evidence, winner, price, pointers) : { listPrice: undefined, unitPrice: undefined }),
  };
}

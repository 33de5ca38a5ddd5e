import { groupOf, hasChosen, unchosen, valueIn } from '@/lib/core/chosen-options';
import { sameAmount } from '@/lib/core/money/money';
import type { ChosenOption, OptionGroup, WantedOffer } from '@/lib/core/options';
import type { Fields, Price, Reading } from '@/lib/core/reading';
import { asShown } from '../rank/candidates';
import type { Markup } from '../sources/markup';
import { variantsWith } from './published';
import { withGroups, withStockOf } from './read-options';

/** The groups with just these options chosen. A value that they lack is added, and so is a group. */
function choosingOnly(groups: OptionGroup[], options: ChosenOption[], isSoldOut: boolean): OptionGroup[] {
  const result = groups.map(({ name, values }) => ({
    name,
    values: values.map((value) => ({ ...value, isChosen: false })),
  }));
  for (const option of options) {
    const group = groupOf(result, option) ?? result[result.push({ name: option.group, values: [] }) - 1];
    const value = group && valueIn(group, option.label);
    if (value) Object.assign(value, { isChosen: true, isSoldOut });
    else group?.values.push({ label: option.label, isChosen: true, isSoldOut });
  }
  return result;
}

/** What holds for the whole product, and nothing of the offer on show. */
function ofProduct(shown: Reading): Reading {
  const { name, brand, rating, description, condition, image } = shown.fields;
  const fields: Fields = { name, brand, rating, description, condition, image };
  const priceless = { price: null, sure: false, rivals: [], conflict: null, pick: null, hasMarkupPrice: false };
  const noOtherWays = { secondPrices: [], withoutPlan: undefined };
  return { ...shown, ...priceless, ...noOtherWays, variantId: null, fields, custom: {}, isOffShow: true };
}

/** The published data of the wanted variant: by its id, else by its options. */
function publishedOf(shown: Reading, markup: Markup, { variantId, options }: WantedOffer): Markup | null {
  const byId = variantId ? markup.variantWithId(variantId) : null;
  if (byId?.variantId) return byId;
  const [match, ...others] = options.length > 0 ? variantsWith(markup.variants, shown.options, options) : [];
  const id = others.length === 0 && match?.ids[0];
  return id ? markup.variantWithId(id) : null;
}

/** Published prices may be old, or before tax. A source is believed where the page shows its price for the offer on show. */
function isBorneOut({ price, sure }: Reading, markup: Markup, { source }: Price): boolean {
  const isShown = (stated: Price): boolean =>
    stated.source === source && !!price && sameAmount(asShown(stated.value, []).value, price.value);
  return sure && markup.prices.some(isShown);
}

function fromPublished(shown: Reading, markup: Markup, published: Markup, options: ChosenOption[]): Reading {
  const borneOut = published.prices.find((price) => isBorneOut(shown, markup, price));
  const isSoldOut = published.fields.availability?.value === 'OutOfStock';
  // Nobody needs to settle the price of what cannot be bought.
  const stated = borneOut ?? (isSoldOut ? undefined : published.prices[0]);
  const currency = stated?.value.currency ?? shown.price?.value.currency ?? null;
  const { listPrice } = published.fields;
  const product = ofProduct(shown);
  const reading: Reading = {
    ...product,
    url: addressOf(shown, published),
    variantId: published.variantId,
    price: stated ? { ...stated, value: asShown({ ...stated.value, currency }, []).value, element: undefined } : null,
    sure: borneOut !== undefined,
    hasMarkupPrice: stated !== undefined,
    fields: {
      ...product.fields,
      ...published.fields,
      name: product.fields.name,
      listPrice: listPrice && { ...listPrice, value: { ...listPrice.value, currency } },
    },
  };
  return withGroups(reading, withStockOf(markup.variants, choosingOnly(shown.options, options, isSoldOut)));
}

/** The page's address, naming the wanted variant where it names one. */
function addressOf({ url }: Reading, { variantId }: Markup): string {
  const address = new URL(url);
  if (variantId && /^\d+$/.test(variantId) && address.searchParams.has('variant'))
    address.searchParams.set('variant', variantId);
  return address.href;
}

/** Whether a value that can be had is this one but for an ending, as in "M - going fast". That may be only a remark. */
function mayBeRelabelled({ values }: OptionGroup, label: string): boolean {
  const extend = (long: string, short: string): boolean =>
    long.startsWith(short) && /^(?: [-–—|·] | ?[([])/.test(long.slice(short.length));
  return values.some((value) => !value.isSoldOut && (extend(value.label, label) || extend(label, value.label)));
}

/**
 * Whether the page says that the wanted options cannot be had: a value is marked as sold out, or has left its group and the data.
 * Sizes are listed for the chosen colour, so this is known only when all the other values are chosen.
 */
function isWithdrawn(shown: Reading, options: ChosenOption[], isPublished: boolean): boolean {
  const [option, ...others] = unchosen(shown.options, options);
  if (!option || others.length > 0) return false;
  const group = groupOf(shown.options, option);
  // A notice has taken the place of all the sizes. A fetched page may only lack the script that draws them.
  if (!group) return !isPublished && shown.fields.availability?.value === 'OutOfStock' && shown.loadedAt !== undefined;
  const mayRemain = isPublished || group.isPartial || mayBeRelabelled(group, option.label);
  return valueIn(group, option.label)?.isSoldOut ?? !mayRemain;
}

function isOnShow({ options, variantId, price }: Reading, wanted: WantedOffer): boolean {
  if (wanted.options.length === 0) return wanted.variantId === null || wanted.variantId === variantId;
  return hasChosen(options, wanted.options) && !price?.isRange;
}

/** The reading of a wanted offer, made from that of the offer on show. It is the latter where the page does not tell. */
export function asWanted(shown: Reading, markup: Markup, wanted: WantedOffer): Reading {
  if (shown.kind !== 'product' || isOnShow(shown, wanted)) return shown;
  const published = publishedOf(shown, markup, wanted);
  const isOutNow = isWithdrawn(shown, wanted.options, published !== null);
  // A fetched page's controls may have other words for the variant than its scripts give them.
  if (published && published.variantId === shown.variantId)
    return withGroups(shown, choosingOnly(shown.options, wanted.options, false));
  // Markup may be a day behind the controls, so it does not put back in stock what they call sold out.
  if (published && (!isOutNow || published.fields.availability?.value === 'OutOfStock'))
    return fromPublished(shown, markup, published, wanted.options);
  if (!isOutNow) return shown;
  const product = ofProduct(shown);
  const fields: Fields = { ...product.fields, availability: { value: 'OutOfStock', source: 'visible' } };
  return withGroups({ ...product, fields }, choosingOnly(shown.options, wanted.options, true));
}

import { type Money, sameAmount } from '@/lib/core/money/money';
import type { Fields, Price } from '@/lib/core/reading';
import type { Page } from '@/lib/extract/dom/page';
import { controlsOf } from '@/lib/extract/options/find-controls';
import { type Markup, NO_MARKUP } from '../markup';
import { type Choice, type Clue, chooseOffer, costs, hasId, isRuledOut, pageClues, preferencesIn } from './choose';
import { variantCount } from './ids';
import { mergeFields, type Offer, type Product } from './offer';

const MOST_TWINS = 3;
/** Shopify gives a theme, and so its markup, no more of a product's variants than this. */
const MOST_LISTED = 250;

/** The choice of the source that knows the variants best. */
interface Decision extends Choice {
  hasOnePrice: boolean;
}

function distinctAmounts(offers: Offer[]): Money[] {
  const amounts = new Map<string, Money>();
  for (const { amount } of offers) if (amount) amounts.set(`${amount.units} ${amount.scale}`, amount);
  return [...amounts.values()];
}

/** A choice's fields, filled in from the same offer where it is published twice. */
function fieldsOf({ offer, ties, isSelected }: Choice, product: Product): Fields {
  const twins = ties.filter((tie) => tie !== offer && variantCount([offer, tie]) < 2).slice(0, MOST_TWINS);
  const own = mergeFields([offer, ...twins].map((each) => each.fields()));
  if (variantCount(product.offers) < 2) return mergeFields([own, product.fields]);
  // A product's own codes are mostly those of its first variant.
  if (isSelected) return mergeFields([own, sharedFields(product)]);
  // An offer that only stands for its product must not pass off a variant that nobody chose.
  return mergeFields([product.fields, { ...own, variant: undefined, sku: undefined, gtin: undefined }]);
}

/** Whether an offer's address names another variant than the wanted one. */
function isForOtherVariant({ url }: Offer, wanted: string | null): boolean {
  return wanted !== null && (url?.searchParams.get('variant') ?? wanted) !== wanted;
}

/** Keeps what holds for every variant. */
function sharedFields({ fields: { name, image, brand, rating, description } }: Product): Fields {
  return { name, image, brand, rating, description };
}

/** WooCommerce gives the post's id where a product has no SKU. */
function withoutPostId(fields: Fields, { document }: Page): Fields {
  const { sku, ...others } = fields;
  return sku && document.body?.classList.contains(`postid-${sku.value}`) ? others : fields;
}

function leaderOf(products: Product[]): Product | undefined {
  const lists = products.filter(({ offers }) => offers.length > 1);
  return lists.find(({ isComplete }) => isComplete) ?? lists[0];
}

interface Contribution {
  price: Price | null;
  fields: Fields;
}

/** What one source adds, once the leading source has chosen. */
function contributionOf(
  product: Product,
  choice: Choice | null,
  decision: Decision | null,
  wanted: string | null,
): Contribution {
  if (!choice) return { price: null, fields: product.fields };
  const { offer } = choice;
  const selected = decision?.isSelected ? decision.offer : null;
  const isRightVariant = selected
    ? offer === selected || hasId(selected.ids)(offer)
    : !isForOtherVariant(offer, wanted);
  const agrees = decision !== null && costs(decision.offer.amount)(offer) > 0;
  // A source that does not name the selected variant speaks of the default one, whose price may differ.
  const price = isRightVariant || agrees || (selected && decision?.hasOnePrice) ? offer.price() : null;
  // Only the source that lists the variants knows that an amount is the low end of a range.
  const isRange = agrees ? Boolean(decision.offer.price()?.isRange) : Boolean(price?.isRange);
  return {
    price: price && { ...price, isRange },
    fields: isRightVariant ? fieldsOf(choice, product) : sharedFields(product),
  };
}

/** A platform's list of variants may leave the currency to another source, which need not know the chosen one. */
function inStatedCurrency(markup: Markup, all: Product[]): Markup {
  const stated = all.flatMap(({ offers }) => offers).find(({ amount }) => amount?.currency)?.amount?.currency ?? null;
  const prices = markup.prices.map((price) => ({
    ...price,
    value: { ...price.value, currency: price.value.currency ?? stated },
  }));
  return { ...markup, prices };
}

function mergeWith(page: Page, products: Product[], clues: Clue[], wanted: string | null): Markup {
  const leader = leaderOf(products);
  const preferences = leader ? preferencesIn(products) : [];
  const leading = leader && chooseOffer(leader, clues, preferences);
  const decision = leading ? { ...leading, hasOnePrice: distinctAmounts(leader.offers).length < 2 } : null;
  const following = decision ? [hasId(decision.offer.ids), costs(decision.offer.amount), ...clues] : clues;
  const contributions = products.map((product) =>
    contributionOf(
      product,
      product === leader ? decision : chooseOffer(product, following, preferences),
      decision,
      wanted,
    ),
  );
  const offers = products.flatMap((product) => product.offers);
  // A platform's list is what the page's own scripts show, with tax as the shopper sees it.
  const shown = contributions[products.findIndex(({ isComplete }) => isComplete)];
  const prices = [...new Set([shown, ...contributions])].flatMap((each) => each?.price ?? []);
  return {
    ...NO_MARKUP,
    fields: withoutPostId(mergeFields(contributions.map(({ fields }) => fields)), page),
    prices,
    otherPrices: distinctAmounts(offers).filter((amount) => !prices.some(({ value }) => sameAmount(value, amount))),
    isGuess: distinctAmounts(decision?.ties ?? []).length > 1,
    variantId: decision?.isSelected ? (decision.offer.ids[0] ?? null) : null,
    variant: decision?.isSelected ? decision.offer : null,
  };
}

function variantWithId(page: Page, products: Product[], variantId: string): Markup {
  const isAsked = hasId([variantId]);
  const asked = products.flatMap(({ offers }) => offers).find(isAsked);
  // One source may know the variant by its id and another only by its SKU.
  const isKnown = hasId(asked?.ids ?? []);
  const sources = products.map((product) => ({
    ...product,
    offers: product.offers.filter(isKnown),
    fields: sharedFields(product),
    initial: undefined,
  }));
  return asked
    ? { ...inStatedCurrency(mergeWith(page, sources, [isAsked], null), products), variantId, variant: asked }
    : NO_MARKUP;
}

/** Leaves out what cannot be the chosen variant's: a range once all is chosen, and a list that lacks the variant. */
function forChosenVariant(page: Page, products: Product[]): Product[] {
  const groups = controlsOf(page);
  const isAllChosen = groups.length > 0 && groups.every(({ values }) => values.some(({ isChosen }) => isChosen));
  const isOther = isRuledOut(page);
  const inAddress = page.url.searchParams.get('variant');
  return products.map((product) => {
    const { offers } = product;
    const isRange = isAllChosen && offers.length === 1 && offers[0]?.price()?.isRange;
    const lacksVariant =
      (offers.length >= MOST_LISTED && inAddress && !offers.some(hasId([inAddress]))) || offers.every(isOther);
    return isRange || lacksVariant ? { fields: isRange ? product.fields : sharedFields(product), offers: [] } : product;
  });
}

/** Chooses one offer across the sources of a product, given most trusted first, and merges them field by field. */
export function mergeProducts(page: Page, all: Product[], variantId?: string): Markup {
  if (variantId) return variantWithId(page, all, variantId);
  const products = forChosenVariant(page, all);
  const listed = leaderOf(all)?.offers ?? [];
  const merge = (clues: Clue[]): Markup => ({
    ...inStatedCurrency(mergeWith(page, products, clues, page.url.searchParams.get('variant')), all),
    offerAt: (amount) => merge([costs(amount), ...clues]),
    variants: variantCount(listed) > 1 ? listed : [],
    variantWithId: (id) => variantWithId(page, all, id),
  });
  return merge(leaderOf(products) ? pageClues(page) : []);
}

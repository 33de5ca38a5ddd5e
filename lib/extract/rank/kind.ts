import type { PageKind } from '@/lib/core/reading';
import type { Amount } from '../dom/amounts';
import { isBlocked } from '../dom/blocked';
import { CUE, cuesIn } from '../dom/cues';
import { charactersBeside, type Shown } from '../dom/shown';
import type { Sign } from '../dom/signs';
import { webUrl } from '../dom/text';
import type { Evidence } from '../evidence';
import type { Appearance } from './candidates';
import { styleRecurs } from './place-features';
import { type Feature, type Scorer, scorer, type Term, total } from './scorer';

const EDITORIAL_TYPE = /Article|Posting|Recipe|^Review|Blog|QAPage|^Restaurant|og:(?:restaurant|place|video|profile)/;
const LIST_TYPE = /ItemList|CollectionPage|SearchResultsPage|OfferCatalog|og:product\.group/;
const HOME_PATH = /^\/(?:[a-z]{2}(?:[-_/][a-z]{2})?\/?)?(?:index\.\w+)?$/i;
/** Some shops have all their pages at the home page's path. */
const NAMES_A_PAGE =
  /[?&](?:\w*(?:id|product)\w*=\d|(?:product(?:_cat)?|cat(?:egory)?|cPath|[qs]|search)=[^&]|route=product)/i;
const ROUTE_TO_A_PAGE = /^#!?\/(?!(?:home|index|start)\/?$)\w/i;
const PRODUCT_PATH = /\/(?:products?|produ[a-z]+|p|dp|ip|itm|item|pd)[/-]|[-_/]p?\d{5,}|\/p$/i;
const LIST_PATH = /\/(?:collections|categor[a-z]+|kategor[a-z]+|cat|c|search|s|sch|browse|shop|tag)(?:\/|$)/i;
const EDITORIAL_PATH =
  /\/(?:blogs?|news|articles?|reviews?|forums?|threads?|topic|docs|wiki|recipes?|20\d\d\/\d\d?)\//i;
const REVIEW_HEADING =
  /\b(?:review|im test|testbericht|recensione|reseña|recenzja|recenze)(?:$|\s?[:|–—-])|^(?:review|test):|レビュー/i;
const PRODUCT_BODY = /(?:single|template|page)[-_]+product(?![\w-])|product[-_](?:view|page|detail)/;
const SEARCH_QUERY = /[?&](?:q|k|s|query|search|keywords?|_nkw)=/;
const ERROR_CODE = /^404$|^err\w* (?:404|50[0-4])\b/i;
const BUY_BOX = 40;
const NEAR_TITLE = 150;
const LEAST_SUMS_OF_A_LIST = 4;
const LEAST_TIMES = 6;
const MOST_AMOUNTS = 60;
const LONGEST_LABEL = 16;
const LONGEST_REMARK = 70;

/** A page, with what several features need of it. */
interface Survey extends Evidence {
  path: string;
  /** The likeliest price, where the page shows it. */
  price: Shown | undefined;
  hasNoPrice: boolean;
  /** The amounts after the title that stand in other products' cards. */
  inCards: Amount[];
  /** Whether many amounts are in cards or set in one style. */
  showsList: boolean;
}

function survey(evidence: Evidence): Survey {
  const { page, landmarks, ranking } = evidence;
  const afterTitle = page.amounts.filter(({ position }) => position >= landmarks.origin);
  const later = (afterTitle.length > 0 ? afterTitle : page.amounts).slice(0, MOST_AMOUNTS);
  const inCards = later.filter(({ element }) => page.cardOf(element));
  const recurs = ({ element }: Amount): boolean =>
    page.cards.sumsInSlotOf(page.boxes.of(element)) >= LEAST_SUMS_OF_A_LIST;
  return {
    ...evidence,
    path: page.url.pathname,
    price: ranking[0].appearance?.shown,
    hasNoPrice: !ranking[0].value,
    inCards,
    showsList: inCards.length >= LEAST_SUMS_OF_A_LIST || later.some(recurs),
  };
}

const namesPage = ({ search, hash }: URL): boolean => NAMES_A_PAGE.test(search) || ROUTE_TO_A_PAGE.test(hash);
const hasType = (pattern: RegExp) => (own: Survey) => own.markup.types.some((type) => pattern.test(type));
const isInSentence = (shown: Shown): boolean => charactersBeside(shown) > LONGEST_LABEL;
const isKnownProduct = ({ page, path }: Survey): boolean | undefined => page.marketplace?.productPath.test(path);
const isNamedProductPage = ({ page }: Survey): boolean => PRODUCT_BODY.test(page.document.body?.className ?? '');
const saysWhyNoPrice = ({ hasNoPrice, stock }: Survey): boolean =>
  hasNoPrice && (stock.withholdsPrice || stock.explainsNoSale || stock.cannotBeBought);

function showsOnlyListedSums(own: Survey): boolean {
  return own.showsList && own.hasNoPrice && own.stock.plain.length === 0 && !saysWhyNoPrice(own);
}

function doCardsComeFirst({ inCards: [first], price, landmarks }: Survey): boolean {
  const position = price?.amount.position ?? -1;
  return first !== undefined && !(position >= landmarks.origin && position < first.position);
}

function hasBuyButtonBefore(end: number, { landmarks: { buyButtons, origin } }: Survey): boolean {
  return buyButtons.some(({ position }) => position > origin && position < end);
}

/** A filter, an advert or a side box may have an amount that passes for the page's own price. */
function opensWithCards(own: Survey): boolean {
  const { inCards, landmarks } = own;
  if (inCards.length < LEAST_SUMS_OF_A_LIST || showsOnlyListedSums(own) || !doCardsComeFirst(own)) return false;
  const first = inCards[0]?.position ?? 0;
  const end = Math.min(landmarks.origin + BUY_BOX, landmarks.relatedFrom);
  return first < end && !saysWhyNoPrice(own) && !hasBuyButtonBefore(first, own);
}

function countListControls({ landmarks: { signs, origin } }: Survey): number {
  return Math.min(2, signs.filter(({ cues, position }) => cues & CUE.listing && position < origin + NEAR_TITLE).length);
}

/** "Sort by", and then cards, with nothing of the page's own to buy before them. */
function doCardsFollowControls(own: Survey): boolean {
  const { inCards } = own;
  const { signs, origin } = own.landmarks;
  const first = inCards[0]?.position ?? 0;
  const isBefore = ({ position }: Sign): boolean => position > origin && position < first;
  const hasControl = signs.some(
    (sign) => sign.cues & CUE.listing && !sign.isHidden && isBefore(sign) && sign.position > first - BUY_BOX,
  );
  return inCards.length >= LEAST_SUMS_OF_A_LIST && hasControl && !hasBuyButtonBefore(first, own);
}

/** A product's reviews and opening hours have times too, but it has a button or a code. */
function isTimetable({ page, landmarks: { origin, signs } }: Survey): boolean {
  const times = page.texts.strings.slice(origin, origin + NEAR_TITLE).filter((text) => /^\d\d?[:h]\d\d\b/.test(text));
  return times.length >= LEAST_TIMES && !signs.some(({ cues }) => cues & (CUE.buy | CUE.sku));
}

function saysMissing({ page, landmarks: { title, origin, buyButtons } }: Survey): boolean {
  if (cuesIn(`${page.document.title.slice(0, 80)} | ${title?.text.slice(0, 80)}`) & CUE.missing) return true;
  const around = page.texts.strings.slice(Math.max(0, origin - 2), origin + BUY_BOX / 4);
  return buyButtons.length === 0 && around.some((text) => ERROR_CODE.test(text));
}

/** A review or a recipe mentions a price in passing, and sells nothing. */
function isPricedOnlyInProse({ ranking: [{ appearances }], landmarks, stock }: Survey): boolean {
  const isProse = ({ shown }: Appearance): boolean =>
    charactersBeside(shown) > LONGEST_REMARK && !shown.box.element.closest('h1,h2,h3');
  return appearances.length > 0 && appearances.every(isProse) && landmarks.buyButtons.length === 0 && !stock.soldOut;
}

/** A journal or a textbook may be called a review too, but is offered for sale. */
function isHeadedAsReview({ landmarks: { title, buyButtons }, markup, stock }: Survey): boolean {
  const isOffered =
    buyButtons.length > 0 || markup.prices.length > 0 || stock.working || stock.soldOut || stock.inStock;
  return !isOffered && REVIEW_HEADING.test(title?.text ?? '');
}

/** A review sends its reader to a shop. */
function sellsElsewhere({ page, landmarks: { buyButtons } }: Survey): boolean {
  const leaves = ({ box }: Sign): boolean => {
    const target = webUrl(box.element.closest('a')?.getAttribute('href'), page.url);
    return target !== null && !target.includes(page.url.hostname.replace(/^www\./, ''));
  };
  return buyButtons.length > 0 && buyButtons.every(leaves);
}

/** Each feature has two priors: for a product's page, and for a listing. Any other kind of page scores 0, and a prior of 0 is never fitted. */
const FEATURES: Record<string, [product: number, listing: number, value: Feature<Survey>[1]]> = {
  always: [-3, -3, () => true],
  markupPrice: [2.5, 0, ({ markup }) => markup.prices.length > 0],
  markupProduct: [1, 0, ({ markup }) => markup.productCount > 0 && markup.fields.name !== undefined],
  openGraphProduct: [1.5, -0.5, hasType(/^og:product(?:\.item)?$/)],
  // WordPress's plugins call every page an article, a shop's products too.
  openGraphArticle: [-1, -0.5, (own) => hasType(/^og:article$/)(own) && !isNamedProductPage(own)],
  editorialType: [-4, -3, hasType(EDITORIAL_TYPE)],
  listType: [-0.7, 1.5, hasType(LIST_TYPE)],

  homePath: [-6, -5, ({ path, page }) => HOME_PATH.test(path) && !namesPage(page.url)],
  productPath: [1.2, -0.7, ({ path }) => PRODUCT_PATH.test(path)],
  listPath: [-0.7, 1.2, ({ path }) => !PRODUCT_PATH.test(path) && LIST_PATH.test(path)],
  editorialPath: [-2.5, -2, ({ path }) => EDITORIAL_PATH.test(path)],
  searchQuery: [-1, 1.5, ({ page }) => SEARCH_QUERY.test(page.url.search)],
  knownProductPath: [5, -3, (own) => isKnownProduct(own) === true],
  knownOtherPath: [-4, 0.5, (own) => isKnownProduct(own) === false],
  namedProductPage: [2, -1, isNamedProductPage],

  noTitle: [-1, 0, ({ landmarks }) => !landmarks.title],
  saysMissing: [-6, -4, saysMissing],
  noAmounts: [-0.5, -3, ({ page }) => page.amounts.length === 0],
  priceChance: [1, 0.5, ({ ranking }) => 1 - (ranking.find(({ value }) => !value)?.chance ?? 0)],
  clearPrice: [1.5, -0.5, ({ ranking }) => ranking.find(({ value }) => value)?.chance ?? 0],
  priceFollowsTitle: [
    1.5,
    0,
    ({ price, landmarks }) =>
      !!price && Math.abs(price.amount.position - landmarks.origin) < 25 && !isInSentence(price),
  ],
  priceInSentence: [-1.4, 0, ({ price }) => !!price && isInSentence(price)],
  pricedOnlyInProse: [-4, 0, isPricedOnlyInProse],
  priceStyleRecurs: [-1, 0.4, ({ page, price }) => (price ? styleRecurs(page, price) : 0)],
  saysWhyNoPrice: [3.5, 0, saysWhyNoPrice],

  buyButton: [1.5, 0, ({ landmarks }) => landmarks.buyButtons.length > 0],
  buyButtonNearTitle: [1, 0, (own) => hasBuyButtonBefore(own.landmarks.origin + BUY_BOX, own)],
  stockNotice: [1.2, 0, ({ stock }) => stock.plain.length > 0 || stock.inStock !== undefined],
  skuLabel: [0.5, 0, ({ landmarks }) => landmarks.signs.some(({ cues }) => cues & CUE.sku)],

  listControls: [-0.7, 0.8, countListControls],
  cardsFollowControls: [-3, 3, doCardsFollowControls],
  timetable: [-4, 1, isTimetable],
  headedAsReview: [-5, 0, isHeadedAsReview],
  sellsElsewhere: [-3, 0, sellsElsewhere],
  cards: [0, 0.6, ({ inCards }) => Math.log1p(inCards.length / 2)],
  cardsComeFirst: [-1.5, 1, doCardsComeFirst],
  opensWithCards: [-1.5, 3, opensWithCards],
  onlyListedSums: [-1.3, 2.6, showsOnlyListedSums],
};

function scorerOf(kind: string, column: 0 | 1): Scorer<Survey> {
  const features = Object.entries(FEATURES)
    .filter(([, feature]) => feature[column])
    .map(([name, feature]) => [name, [feature[column], feature[2]]]);
  return scorer(kind, Object.fromEntries(features));
}

const [productTerms, listingTerms] = [scorerOf('product', 0), scorerOf('listing', 1)];

export function kindTerms(evidence: Evidence): Record<'product' | 'listing', Term[]> {
  const surveyed = survey(evidence);
  return { product: productTerms(surveyed), listing: listingTerms(surveyed) };
}

export function decideKind(evidence: Evidence): PageKind {
  const isOffered = evidence.markup.prices.length > 0 || evidence.landmarks.buyButtons.length > 0;
  if (!isOffered && isBlocked(evidence.page)) return 'blocked';
  const terms = kindTerms(evidence);
  const [product, listing] = [total(terms.product), total(terms.listing)];
  if (Math.max(product, listing) < 0) return 'other';
  return product >= listing ? 'product' : 'listing';
}

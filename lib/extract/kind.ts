import { marketplaceOf } from '@/lib/core/marketplaces';
import type { PageKind } from '@/lib/core/reading';
import { isBlocked } from './blocked';
import { CUE, cuesIn } from './dom/cues';
import type { Evidence } from './evidence';
import { type Features, score } from './rank/score';
import WEIGHTS from './rank/weights.json';

const EDITORIAL_TYPE = /Article|Posting|Recipe|^Review|Blog|QAPage|^Restaurant|og:(?:restaurant|place|video|profile)/;
const LIST_TYPE = /ItemList|CollectionPage|SearchResultsPage|OfferCatalog|og:product\.group/;
const HOME_PATH = /^\/(?:[a-z]{2}(?:[-_/][a-z]{2})?\/?)?(?:index\.\w+)?$/i;
const PRODUCT_PATH = /\/(?:products?|produ[a-z]+|p|dp|ip|itm|item|pd)[/-]|[-_/]p?\d{5,}/i;
const LIST_PATH = /\/(?:collections|categor[a-z]+|kategor[a-z]+|cat|c|search|s|sch|browse|shop|tag)(?:\/|$)/i;
const EDITORIAL_PATH =
  /\/(?:blogs?|news|articles?|reviews?|forums?|threads?|topic|docs|wiki|recipes?|20\d\d\/\d\d?)\//i;
const PRODUCT_BODY = /(?:single|template|page)[-_]+product(?![\w-])|product[-_](?:view|page|detail)/;
const SEARCH_QUERY = /[?&](?:q|k|s|query|search|keywords?|_nkw)=/;
const BUY_BOX = 40;
const NEAR_TITLE = 150;
const LEAST_SUMS_OF_A_LIST = 4;
const MOST_AMOUNTS = 60;

function hasEditorialType(types: string[]): boolean {
  return types.some((type) => EDITORIAL_TYPE.test(type));
}

/** False for a home page or an article, which may carry a product's markup and quote its price. */
export function mayBeProductPage({ pathname }: URL, types: string[]): boolean {
  return !HOME_PATH.test(pathname) && !EDITORIAL_PATH.test(pathname) && !hasEditorialType(types);
}

/** Evidence of what kind of page this is. Each kind weighs it in its own way. */
export function kindFeatures({ page, markup, landmarks, ranking, stock }: Evidence): Features {
  const { url, document } = page;
  const { origin, title, signs, buyButtons } = landmarks;
  const leader = ranking.find(({ value }) => value);
  const onPage = ranking[0].candidate;
  const afterTitle = page.amounts.filter(({ position }) => position >= origin);
  const later = (afterTitle.length > 0 ? afterTitle : page.amounts).slice(0, MOST_AMOUNTS);
  const sumsInOneStyle = Math.max(1, ...later.map(({ element }) => page.cards.sumsInStyleOf(page.boxes.of(element))));
  const cards = later.map(({ element }) => page.cardOf(element));
  const inCards = cards.filter(Boolean).length;
  const firstCard = later[cards.findIndex(Boolean)];
  const isProductPath = PRODUCT_PATH.test(url.pathname);
  const { priceWithheld, soldOutSentenceWithoutBuyButton, soldOutNotice } = stock.features;
  const saysWhyNoPrice = !ranking[0].value && Boolean(priceWithheld || soldOutSentenceWithoutBuyButton);
  const known = marketplaceOf(url);
  return {
    always: true,
    markupPrice: markup.prices.length > 0,
    markupProduct: markup.productCount > 0 && markup.fields.name !== undefined,
    markupManyProducts: markup.productCount > 3,
    openGraphProduct: markup.types.some((type) => type === 'og:product' || type === 'og:product.item'),
    editorialType: hasEditorialType(markup.types),
    openGraphArticle: markup.types.includes('og:article'),
    listType: markup.types.some((type) => LIST_TYPE.test(type)),
    homePath: HOME_PATH.test(url.pathname) && !/[?&]\w*(?:id|product)\w*=\d/i.test(url.search),
    productPath: isProductPath,
    namedProductPage: PRODUCT_BODY.test(document.body?.className ?? ''),
    listPath: !isProductPath && LIST_PATH.test(url.pathname),
    editorialPath: EDITORIAL_PATH.test(url.pathname),
    searchQuery: SEARCH_QUERY.test(url.search),
    knownProductPath: known?.productPath.test(url.pathname) === true,
    knownOtherPath: known?.productPath.test(url.pathname) === false,
    noTitle: !title,
    saysMissing: (cuesIn(`${document.title.slice(0, 80)} | ${title?.text.slice(0, 80)}`) & CUE.missing) !== 0,
    priceChance: 1 - (ranking.find(({ value }) => !value)?.chance ?? 0),
    clearPrice: leader?.chance ?? 0,
    priceFollowsTitle: Boolean(
      onPage && Math.abs(onPage.shown.amount.position - origin) < 25 && !onPage.features.inSentence,
    ),
    priceInSentence: Boolean(onPage?.features.inSentence),
    buyButton: buyButtons.length > 0,
    buyButtonNearTitle: buyButtons.some(({ position }) => position > origin && position < origin + BUY_BOX),
    manyBuyButtons: buyButtons.length > 4,
    stockNotice: soldOutNotice === true || stock.features.inStockNotice === true,
    soldOutWithoutPrice: stock.features.soldOutNoticeIsBrief === true && !ranking[0].value,
    skuLabel: signs.some(({ cues }) => cues & CUE.sku),
    listControls: Math.min(
      2,
      signs.filter(({ cues, position }) => cues & CUE.listing && position < origin + NEAR_TITLE).length,
    ),
    cards: Math.log1p(inCards / 2),
    sumsInOneStyle: Math.log(Math.min(30, sumsInOneStyle)),
    onlyListedSums:
      Math.max(sumsInOneStyle, inCards) >= LEAST_SUMS_OF_A_LIST &&
      !ranking[0].value &&
      !soldOutNotice &&
      !saysWhyNoPrice,
    saysWhyNoPrice,
    priceStyleRecurs: Number(onPage?.features.styleRecurs ?? 0),
    cardsComeFirst:
      firstCard !== undefined &&
      !(onPage && onPage.shown.amount.position < firstCard.position && onPage.shown.amount.position >= origin),
    noAmounts: page.amounts.length === 0,
  };
}

export function decideKind(evidence: Evidence): PageKind {
  const isOffered = evidence.markup.prices.length > 0 || evidence.landmarks.buyButtons.length > 0;
  if (!isOffered && isBlocked(evidence.page)) return 'blocked';
  const features = kindFeatures(evidence);
  // "Other" scores 0: it is what the two must beat.
  const [product, listing] = [score(features, WEIGHTS.product), score(features, WEIGHTS.listing)];
  if (Math.max(product, listing) < 0) return 'other';
  return product >= listing ? 'product' : 'listing';
}

import { sameAmount } from '@/lib/core/money/money';
import type { Amount } from './dom/amounts';
import { findLandmarks, type Landmarks } from './dom/landmarks';
import { NAMED } from './dom/names';
import type { Page } from './dom/page';
import { describeAmounts, type Shown } from './dom/shown';
import { isOtherProducts } from './dom/signs';
import { type StockSigns, stockSigns } from './fields/stock';
import { appearancesAmong, gatherCandidates } from './rank/candidates';
import { doubtAbout } from './rank/confidence';
import { type Ranking, rank } from './rank/ranking';
import { searchState } from './sources/embedded/embedded';
import type { Markup } from './sources/markup';

/** All that a page and its markup say, before templates, a model or the user have their word. */
export interface Evidence {
  page: Page;
  markup: Markup;
  landmarks: Landmarks;
  /** The amounts around the title, struck and hidden ones too. */
  amounts: Shown[];
  stock: StockSigns;
  ranking: Ranking;
}

const MOST_BEFORE_TITLE = 12;
const MOST_AFTER_TITLE = 36;

const LIMITS_PRICE = /[?&](?:price=(?:[\d.]*-|[\d.]+%2C)|(?:min|max)_?price=|price_?(?:min|max)=)/i;

/** "Under $200", beside a list. After the title, such a link or label may be an option's, unless its address tells. */
function isPriceFilter(page: Page, { element }: Amount, isBeforeTitle: boolean): boolean {
  const control = element.closest(isBeforeTitle ? 'a[href],label:has([type=checkbox])' : 'a[href]');
  if (!control) return false;
  const isAside = isBeforeTitle && (control.closest('aside') || page.boxes.of(control).inherited & NAMED.filter);
  // A product that was reached through a filter may keep it in all its links.
  const setsLimit = LIMITS_PRICE.test(control.getAttribute('href') ?? '') && !LIMITS_PRICE.test(page.url.search);
  return Boolean(isAside) || setsLimit;
}

/** The amounts around the title that are not in another product's card. */
function amountsAround(page: Page, { origin, title }: Landmarks): Amount[] {
  const { amounts } = page;
  const take = (from: number, step: number, most: number): Amount[] => {
    const [shown, hidden]: [Amount[], Amount[]] = [[], []];
    for (let index = from; amounts[index] && shown.length < most; index += step) {
      const amount = amounts[index] as Amount;
      if (isOtherProducts(page, amount.element, title) || isPriceFilter(page, amount, step < 0)) continue;
      // Hidden amounts only bear the markup out, so a few are enough.
      const kept = page.isHidden(amount.element) ? hidden : shown;
      if (kept.length < most) kept.push(amount);
    }
    return [...shown, ...hidden];
  };
  const firstAfter = amounts.findIndex(({ position }) => position >= origin);
  const split = firstAfter < 0 ? amounts.length : firstAfter;
  return [...take(split - 1, -1, MOST_BEFORE_TITLE), ...take(split, 1, MOST_AFTER_TITLE)];
}

/** Where the page shows the price of another of the markup's offers, that offer is the one selected. */
function shownOffer(markup: Markup, [{ value, backers, appearance }]: Ranking): Markup | undefined {
  if (!value || backers.length > 0 || appearance?.shown.startsRange) return undefined;
  const amount = markup.otherPrices.find((other) => sameAmount(other, value));
  const offer = amount && markup.offerAt(amount);
  return offer?.prices.length ? offer : undefined;
}

/** Searching a page's scripts is slow, so it waits until nothing else gives a sure price. */
function appState(page: Page, markup: Markup, [top]: Ranking): Markup | undefined {
  if (markup.prices.length > 0 || (top.value && !doubtAbout(top))) return undefined;
  const { prices, otherPrices, fields } = searchState(page);
  return { ...markup, prices, otherPrices, fields: { ...fields, ...markup.fields } };
}

/** `nominated` are amounts that a template or a model points at. They are candidates wherever they stand. */
export function gatherEvidence(page: Page, published: Markup, nominated: Amount[] = []): Evidence {
  const landmarks = findLandmarks(page, published.fields.name?.value);
  const all = [...new Set([...amountsAround(page, landmarks), ...nominated])];
  const around = describeAmounts(
    page,
    all.sort((a, b) => a.position - b.position || a.index - b.index),
  );
  const stock = stockSigns(page, landmarks, around);
  const amounts = around.filter(({ amount }) => !stock.alternatives.some((block) => block.contains(amount.element)));
  const appearances = appearancesAmong(page, landmarks, amounts);
  const rankWith = (markup: Markup): Ranking =>
    rank(gatherCandidates(appearances, amounts, markup.prices), markup, stock);

  const first = rankWith(published);
  const better = shownOffer(published, first) ?? appState(page, published, first);
  return { page, landmarks, amounts, stock, markup: better ?? published, ranking: better ? rankWith(better) : first };
}

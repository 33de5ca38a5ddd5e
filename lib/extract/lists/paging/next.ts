import { ACTION_PARAMETER, ACTION_VALUE, COMMAND_PARAMETER } from '@/lib/core/address-rules';
import { asciiDigits } from '@/lib/core/money/number';
import { isActionUrl } from '@/lib/core/offer';
import type { Page } from '../../dom/page';
import { textOf, webUrl } from '../../dom/text';
import type { List, PlacedRow } from '../list';
import { isInSlides, pagingControl, type Stretch } from './controls';
import { pagesLeftIn, STATED_TOTAL } from './words';

/** The way to a list's next rows. "closed" says that there are more, but by a way that a check may not take. */
export type Next = { kind: 'link'; url: string } | { kind: 'button' } | { kind: 'closed' } | { kind: 'none' };

const ENDLESS = '[class*="infinite" i],[id*="infinite" i],[class*="endless" i],[data-infinite-scroll],[data-next-url]';
const SCRIPTED_LINK = 'span[data-url^="/"],span[data-url^="?"]';
const POST_BACK = /^javascript:.*(?:postback|submit)/i;
/** In texts, on each side of a list. */
const AROUND = 30;
const LONGEST_COUNT = 60;

function stretchOf({ texts }: Page, list: List<PlacedRow>, lists: List<PlacedRow>[]): Stretch {
  const startOf = ({ rows }: List<PlacedRow>): number => texts.positionOf(rows[0]?.elements[0] as Element);
  const last = list.rows.at(-1)?.elements.at(-1) as Element;
  const inLast = texts.positionOf(last);
  const end = texts.holds(last, inLast) ? texts.spanOf(last, inLast)[1] : inLast;
  // A row of page numbers may itself have been taken for a list.
  const later = lists.filter(({ rows }) => rows.some(({ price, image }) => price || image)).map(startOf);
  return { start: startOf(list), end, nextList: Math.min(texts.length, ...later.filter((start) => start >= end)) };
}

function isHarmless(address: string, { url }: Page): boolean {
  const { origin, username, searchParams } = new URL(address);
  const acts = ([name, value]: [string, string]): boolean =>
    ACTION_PARAMETER.test(name) || (COMMAND_PARAMETER.test(name) && ACTION_VALUE.test(value));
  return origin === url.origin && !username && !isActionUrl(address) && ![...searchParams].some(acts);
}

/** A page number may keep its address for a script to open. That of any other control may be of bare data. */
function addressOf(control: Element): string | null {
  const isScripted = control.matches(SCRIPTED_LINK) && /^\d+$/.test(textOf(control));
  return control.getAttribute(isScripted ? 'data-url' : 'href');
}

function linkIn(page: Page, element: Element): Next | null {
  const href = addressOf(element);
  const base = webUrl(page.document.head?.querySelector('base')?.getAttribute('href'), page.url) ?? page.url;
  const url = href?.startsWith('#') ? null : webUrl(href, base);
  if (!url) return null;
  if (!isHarmless(url, page)) return { kind: 'closed' };
  // A link to the page itself is a script's button.
  return url.split('#')[0] === page.url.href.split('#')[0] ? null : { kind: 'link', url };
}

function submitsForm(control: Element): boolean {
  const button = control.closest<HTMLButtonElement>('button,input,label');
  return (Boolean(button?.form) && button?.type !== 'button') || POST_BACK.test(control.getAttribute('href') ?? '');
}

function totalIn(text: string): number[] {
  const total = text.length < LONGEST_COUNT ? STATED_TOTAL.exec(text)?.[1] : undefined;
  return total ? [Number(total.replace(/\D/g, ''))] : [];
}

/** What the texts around a list say of its having more rows than these. */
function countsMore(around: string[], rowCount: number): boolean | undefined {
  // The number in "of 33 products" may have an element of its own, but so may that in "Showing 12 products".
  const joined = around.flatMap((text, order) => (/^[\d.,]+$/.test(text) ? `${text} ${around[order + 1]}` : []));
  if (joined.flatMap(totalIn).some((total) => total > rowCount) || around.some(pagesLeftIn)) return true;
  // Far fewer are a cart's.
  const totals = around.flatMap(totalIn).filter((total) => total > rowCount / 2);
  return totals.length > 0 ? totals.some((total) => total > rowCount) : undefined;
}

/** Whether a list with no control says that it goes on, as the page is scrolled or by page numbers that we cannot follow. */
function goesOn({ texts }: Page, list: List<PlacedRow>, { start, end }: Stretch): boolean | undefined {
  const below = texts.strings.slice(end, end + AROUND).map(asciiDigits);
  const startsPageNumbers = (text: string, order: number): boolean =>
    text === '1' && below[order + 1] === '2' && !isInSlides(texts.elementAt(end + order));
  if (below.some(startsPageNumbers)) return true;
  const counted = countsMore([...texts.strings.slice(Math.max(0, start - AROUND), start), ...below], list.rows.length);
  if (counted !== undefined) return counted;
  const holder = list.rows[0]?.elements[0]?.parentElement;
  return (holder?.closest(ENDLESS) ?? holder?.parentElement?.querySelector(ENDLESS)) ? true : undefined;
}

export interface WayOn {
  next: Next;
  /** What to click, where `next` is a button. */
  button?: Element;
  /** With no way on, whether the page says that it has more rows than it shows. Undefined where it says nothing. */
  claimsMore?: boolean | undefined;
}

export function wayOn(page: Page, list: List<PlacedRow>, lists: List<PlacedRow>[], isMain: boolean): WayOn {
  const stretch = stretchOf(page, list, lists);
  const control = pagingControl(page, stretch, isMain);
  if (control?.isDisabled) return { next: { kind: 'none' }, claimsMore: false };
  const declared = isMain ? page.document.querySelector('link[rel~=next]') : null;
  const link = (control && linkIn(page, control.element)) ?? (declared && linkIn(page, declared));
  if (link) return { next: link };
  if (!control) return { next: { kind: 'none' }, claimsMore: goesOn(page, list, stretch) };
  return submitsForm(control.element)
    ? { next: { kind: 'closed' } }
    : { next: { kind: 'button' }, button: control.element };
}

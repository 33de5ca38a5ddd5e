import { asciiDigits } from '@/lib/core/money/number';
import { CUE, cuesIn } from '../../dom/cues';
import type { Page } from '../../dom/page';
import { textOf, tidy } from '../../dom/text';
import { oddOneOut } from '../../options/marks';
import { ARROW, LOAD_MORE, NEXT_ALONE, NEXT_PAGE, pagesLeftIn } from './words';

/** Where a list lies among its page's texts, and where the list after it starts. */
export interface Stretch {
  start: number;
  end: number;
  nextList: number;
}

const BUTTONS_AND_LINKS = 'a,button,[role=button],[role=link],input[type=submit],input[type=button]';
const CONTROLS = `${BUTTONS_AND_LINKS},span[data-url],[class*=paginat] [type=radio]+label[for]`;
const LINK = 'a[href]:not([href^="#"])';
const PAGER = /pagin|paging|pager|page-?(?:numbers|nav|links)|seiten/i;
const NAMED_LOAD_MORE = /(?:^|[^a-z])load[-_]?more/i;
const NAMED_NEXT = /(?:^|[^a-z])(?:next|forward)/i;
const PAGE_NUMBER = /^(?:page )?(\d{1,4})$/i;
const ROW_RANGE = /^(\d{1,4}) ?[-–] ?(\d{1,4})$/;
const BARE_POSITION = /^(\d+) ?\/ ?(\d+)$/;
const FEWEST_ON_A_PAGE = 8;
/** "Step 1 of 3", "Question 2 / 5". */
const PROGRESS = /^\D+ \d+ ?(?:\/|\p{L}{2,3}) ?\d+$/u;
const SLIDES = /carousel|slider|swiper|slick|splide|glide|owl-|gallery/i;
const CURRENT = '[aria-current]:not([aria-current=false]),[class*=current],[class*=active],[class*=selected]';
const DISABLED = '[disabled],[aria-disabled=true],[class~="disabled" i],[class$="-disabled" i]';
const LEVELS = 4;
/** In texts: room for "Showing 24 of 310" between a list and its button. */
const ADJOINING = 6;
/** Room for a row of page numbers and a choice of page size too. */
const NEARBY = 60;
/** For a link that says "next page" in full, under related searches and the like. */
const FAR = 400;
const CERTAIN = 4;

function namedAround(control: Element, kind: RegExp): Element | null {
  let element: Element | null = control;
  for (let level = 0; element && level <= LEVELS; level++, element = element.parentElement) {
    const names = ['class', 'id', 'aria-label', 'data-testid'].map((name) => element?.getAttribute(name));
    if (kind.test(`${element.localName} ${names.join(' ')}`)) return element;
  }
  return null;
}

export const isInSlides = (element: Element): boolean => namedAround(element, SLIDES) !== null;

const namesOf = (control: Element): string => `${control.className} ${control.parentElement?.className}`;

/** A pager may wrap each of its numbers, as in a list item or a cell. */
function itemOf(control: Element): Element {
  let item = control.closest('li') ?? control;
  while (item.parentElement?.childElementCount === 1 && textOf(item.parentElement) === textOf(item))
    item = item.parentElement;
  return item;
}

/** What a control is called, without arrows, counts in brackets and other decoration. */
function labelsOf(control: Element): string[] {
  const named = ['aria-label', 'title', 'value'].map((name) => control.getAttribute(name) ?? '');
  return [textOf(control), ...named].map((label) => tidy(label.replace(/\(.{0,30}\)|[^\p{L}\p{M}\p{N},]/gu, ' ')));
}

/** "2" after "1", or "13-24" after "1-12". Ranges of ages or years do not count whole pages from 1. */
function countsOn(before: string, label: string): boolean {
  const [, first = 0, last = 0] = ROW_RANGE.exec(before)?.map(Number) ?? [];
  if (!last) return Number(PAGE_NUMBER.exec(label)?.[1]) === Number(/\d+/.exec(before)?.[0]) + 1;
  const size = last - first + 1;
  return size >= FEWEST_ON_A_PAGE && last % size === 0 && Number(ROW_RANGE.exec(label)?.[1]) === last + 1;
}

/** Whether it is the number after the current page's, in a row of page numbers. */
function isFollowingNumber(control: Element): boolean {
  const before = itemOf(control).previousElementSibling;
  if (!before || !countsOn(asciiDigits(textOf(before)), asciiDigits(textOf(control)))) return false;
  const isUnlinked = !before.matches(CONTROLS) && !before.querySelector(CONTROLS);
  return isUnlinked || before.matches(`${CURRENT},[disabled]`) || before.querySelector(CURRENT) !== null;
}

/**
 * The same where no class has a telling name: the numbers count from 1 right under the list, and the current one
 * is styled unlike the others.
 */
function followsOddNumber(control: Element, gap: number): boolean {
  if (gap > NEARBY || !/^\d+$/.test(textOf(control))) return false;
  const item = itemOf(control);
  const numbers = [...(item.parentElement?.children ?? [])].filter((each) => /^\d{1,4}$/.test(textOf(each)));
  const place = numbers.indexOf(item);
  const [first, before] = [numbers[0], numbers[place - 1]];
  if (!first || !before || textOf(first) !== '1' || gap - place > ADJOINING) return false;
  const isCurrent = oddOneOut(numbers.map((each) => [each, ...each.children])) === place - 1;
  return isCurrent && Number(textOf(before)) + 1 === Number(textOf(item));
}

/** How surely a control leads to the list's next rows. Its words or its name must say so: 0 is for all that do not. */
function meritOf(control: Element, gap: number, isBelow: boolean): number {
  const labels = labelsOf(control);
  const says = (words: RegExp): boolean => labels.some((label) => words.test(label));
  const isInPager = (): boolean => namedAround(control, PAGER) !== null;
  const buys = (): boolean => labels.some((label) => cuesIn(label) & CUE.buy);
  const isAdjoining = isBelow && gap <= ADJOINING;
  if (control.matches('[rel~=next]') || says(NEXT_PAGE) || (says(NEXT_ALONE) && isInPager())) return CERTAIN;
  if (says(LOAD_MORE)) return isAdjoining || (isBelow && isInPager()) ? 3 : 0;
  if (says(NEXT_ALONE)) return isAdjoining || (isBelow && followsNumber(control)) ? 3 : 0;
  // A link with unknown words could lead to any other list.
  const isLoneButton =
    !control.matches(LINK) && control.parentElement?.querySelectorAll(BUTTONS_AND_LINKS).length === 1;
  if (isAdjoining && isLoneButton && NAMED_LOAD_MORE.test(namesOf(control))) return buys() ? 0 : 2;
  if (isAdjoining && labels.every((label) => !label) && isAloneAfterPosition(control)) return 2;
  if (isFollowingNumber(control)) return isInPager() || isAdjoining ? 2 : 0;
  if (isBelow && followsOddNumber(control, gap)) return 2;
  const isNamedNext = NAMED_NEXT.test(`${namesOf(control)} ${control.getAttribute('data-testid')}`);
  const pointsOn = ARROW.test(textOf(control)) || (isNamedNext && !opensPager(control));
  return pointsOn && isInPager() && !buys() ? 1 : 0;
}

/** What comes before the link to page 1 leads back, whatever its class: Shopify's Dawn theme calls it "next". */
function opensPager(control: Element): boolean {
  const { previousElementSibling: before, nextElementSibling: after } = itemOf(control);
  const link = after?.closest(LINK) ?? after?.querySelector(LINK);
  return !before && !!link && textOf(link) === '1';
}

/** The only control after "Page 1 of 3". Of two, the first leads back. */
function isAloneAfterPosition(control: Element): boolean {
  const before = control.matches('button:last-child,a:last-child') ? control.previousElementSibling : null;
  const text = before ? textOf(before) : '';
  // A bare "1 / 3" may count pictures, but those are not turned by a link.
  const [, page, pages] = (control.matches(LINK) && BARE_POSITION.exec(text)) || [];
  return (pagesLeftIn(text) ?? Number(pages) - Number(page)) > 0;
}

function followsNumber(control: Element): boolean {
  const before = itemOf(control).previousElementSibling;
  const text = before ? textOf(before) : '';
  const isQuiz = !control.matches(LINK) && PROGRESS.test(text) && pagesLeftIn(text) === undefined;
  return /\d$/.test(text) && !isQuiz;
}

/** The list's own grid may be called a gallery too, and have a button that loads more. */
function turnsSlides(control: Element, firstRow: Element): boolean {
  const slides = namedAround(control, SLIDES);
  const loadsMore = (): boolean => !control.matches(LINK) && labelsOf(control).some((label) => LOAD_MORE.test(label));
  return slides !== null && !(slides.contains(firstRow) && loadsMore());
}

/** The control that leads on from a list. A disabled one says that the list ends here. */
export function pagingControl(
  page: Page,
  { start, end, nextList }: Stretch,
  isMain: boolean,
): { element: Element; isDisabled: boolean } | null {
  let best: { element: Element; score: number } | undefined;
  for (const element of page.document.querySelectorAll(CONTROLS)) {
    const position = page.texts.positionOf(element);
    const isBelow = position >= end;
    const gap = isBelow ? position - end : start - position;
    const isNear = gap <= NEARBY && position <= nextList;
    if (gap < 0 || !(isNear || (isMain && isBelow && gap <= FAR))) continue;
    const merit = meritOf(element, gap, isBelow);
    if (!isNear && (merit < CERTAIN || !element.matches(LINK))) continue;
    if (merit === 0 || element.closest('dialog,[role=dialog],aside')) continue;
    if (turnsSlides(element, page.texts.elementAt(start))) continue;
    // A shop that scrolls without end hides its link. A hidden button has nothing more to load.
    const isHidden = page.isHidden(element);
    if (isHidden && !element.matches(LINK)) continue;
    const score = merit + Number(isBelow) / 2 - Number(isHidden) / 4 - gap / (8 * FAR);
    if (!best || score > best.score) best = { element, score };
  }
  if (!best) return null;
  const { element } = best;
  return { element, isDisabled: element.matches(DISABLED) || element.parentElement?.matches(DISABLED) === true };
}

// What a row says of its offer beside its name: "7 nights", "Half board", "2 litre pot".
import { LONGEST_DETAIL, MOST_DETAILS } from '@/lib/core/list-watch/limits';
import { CLOCK_TIME, DATE } from '../../data/date-words';
import { hasSaleWords } from '../../data/name-words';
import { wordsNear } from '../../dom/boxes';
import { CUE, cuesIn } from '../../dom/cues';
import { NAMED } from '../../dom/names';
import type { Page } from '../../dom/page';
import { BADGE, RANKED_HEADING } from '../../dom/rows';
import { namesAround } from '../../options/caption';
import { PASSING } from '../../options/passing-words';
import { type Field, fieldsOf } from '../fields';
import type { PlacedRow } from '../list';
import { ADVERT, AS_NEW, BARGAINING, NOT_THE_GOODS, RUNNING_COUNT, SELLER, SIZE_RUN, TIME_SINCE } from './words';

const SAYS_NOTHING_OF_GOODS =
  CUE.buy |
  CUE.soldOut |
  CUE.inStock |
  CUE.notify |
  CUE.price |
  CUE.former |
  CUE.regular |
  CUE.saving |
  CUE.shipping |
  CUE.member |
  CUE.pastTime;
/** A rating, a count or a percentage. A date in figures has two marks. */
const FIGURE =
  /^\P{L}*%|^[^\p{L}\d]*\d+(?:[.,]\d+)?k?(?: ?\/ ?(?:5|10))?(?: ?\([\d., ]+\))?[^\p{L}\d]*$|^[^\p{L}\d]*$/u;

const LABEL = /[:：]$/;
const GRADE = /condition|grade/;
const MOST_WORDS_IN_FACT = 6;

function isAboutOther(page: Page, { element, text }: Field): boolean {
  // A short description may be no more than a size.
  if (wordsNear(page.boxes.of(element), 2) & NAMED.prose && text.split(' ').length > MOST_WORDS_IN_FACT) return true;
  const names = namesAround(element, 2);
  return NOT_THE_GOODS.test(names) && !GRADE.test(names);
}

/** It changes with the stock, the hour or the price itself, or it is a control's. */
function isPassing(page: Page, field: Field): boolean {
  const { element, text } = field;
  return (
    (cuesIn(text) & SAYS_NOTHING_OF_GOODS) !== 0 ||
    [FIGURE, LABEL, ADVERT, BARGAINING, SELLER, PASSING, RUNNING_COUNT, SIZE_RUN, TIME_SINCE, CLOCK_TIME, DATE].some(
      (words) => words.test(text),
    ) ||
    (hasSaleWords(text) && !AS_NEW.test(text)) ||
    BADGE.test(page.boxes.of(element).className) ||
    isAboutOther(page, field) ||
    element.closest('button,select,label') !== null ||
    element.localName === 'a'
  );
}

export function detailsOf(page: Page, { elements, name }: PlacedRow): string[] | undefined {
  // A name may go on with a second line, which still says what is offered.
  const isTitle = ({ element, text }: Field): boolean =>
    !!name?.startsWith(text) ||
    (!!name?.includes(text) && element.closest(`${RANKED_HEADING},[role=heading]`) !== null);
  const details = fieldsOf(page, elements)
    .filter((field) => field.text.length <= LONGEST_DETAIL && !isTitle(field))
    .filter((field) => page.amountsIn(field.element).length === 0 && !isPassing(page, field))
    .map(({ text }) => text);
  return details.length > 0 ? [...new Set(details)].slice(0, MOST_DETAILS) : undefined;
}

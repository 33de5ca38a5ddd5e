import { NAMED, wordsIn } from '../dom/names';
import type { Page } from '../dom/page';
import type { Block } from './blocks';
import type { Candidate } from './candidates';
import { areCopies, isCard, isTeaser, isTelling } from './cards';
import type { Evidence } from './content-evidence';
import { areHeadlines } from './headlines';
import { showPrices } from './priced';
import { sampleOf } from './siblings';

/** Only a price raises a record's worth. Every other factor here lowers it. */
export const MOST_PLACE_CAN_ADD = 2;

const CONTROLS_NAME = /filter|facet|refine|pagina|pager|byline|(?:^|[\s_-])header(?:$|\s)/i;
// A consent dialog's vendors or an advertiser's feed can be longer than the rest of the page.
const THIRD_PARTY = /consent|cookie|onetrust|didomi|usercentrics|taboola|^trc_|outbrain/i;
// "with-sidebar" and "filterable" are said of the content, not of the sidebar or the filter.
const STATE_NAME =
  /(?<![a-z])(?:has|with|without|no)[-_]+\S+|filter(?:able|ed)|paginated|tabs?[-_]menu|sidebar[-_]layout/gi;
// A listing of code repeats its lines, and is no list either.
const CHROME_TAG = /^(?:footer|header|pre|code)$/;
const CHROME_ROLE = /^(?:navigation|menu|menubar|banner|contentinfo)$/;

const PLACE = { chrome: 1, namedChrome: 2, aside: 4 };

function ownPlace({ element, tag }: Block, shareOfPage: number): number {
  const { id } = element;
  // A section's own header or footer is not the page's.
  if ((tag === 'header' || tag === 'footer') && element.closest('main,article,section')) return PLACE.namedChrome;
  if (CHROME_TAG.test(tag) || CHROME_ROLE.test(element.getAttribute('role') ?? '') || THIRD_PARTY.test(id))
    return PLACE.chrome;
  // A wrapper of most of the page may be named "has-sidebar" or "nav-open", which says nothing of one list.
  if (shareOfPage > 0.5) return 0;
  const names = `${element.getAttribute('class') ?? ''} ${id} ${tag}`.replace(STATE_NAME, '');
  const words = wordsIn(names);
  const isNamedChrome = words & (NAMED.chrome | NAMED.overlay) || CONTROLS_NAME.test(names);
  return (isNamedChrome ? PLACE.namedChrome : 0) | (words & NAMED.related || tag === 'aside' ? PLACE.aside : 0);
}

/** Asks the page about a candidate's place and prices. That costs more than totals do, so only the likeliest are asked. */
export function placeJudge(page: Page, charactersAround: (block: Block) => number): (candidate: Candidate) => Evidence {
  const places = new Map<Block, number>();

  /** What a block and its ancestors are called, as bits of `PLACE`. */
  function placeOf(block: Block): number {
    if (!block.parent || block.tag === 'main' || block.element.getAttribute('role') === 'main') return 0;
    const place =
      places.get(block) ?? ownPlace(block, block.characters / charactersAround(block)) | placeOf(block.parent);
    places.set(block, place);
    return place;
  }

  return ({ records, isTable }): Evidence => {
    const middle = records[records.length >> 1]?.[0] as Block;
    // A card's later classes may say that it opens a dialog. Its first says that it is one.
    const isDialog = wordsIn(middle.element.classList[0] ?? '') & NAMED.overlay;
    // Class names mislead more often than menus have column headings.
    const place =
      (placeOf(middle.parent as Block) | (isDialog && PLACE.namedChrome)) & (isTable ? ~PLACE.namedChrome : ~0);
    const sample = sampleOf(records, 3);
    const areAll = (is: (part: Block) => boolean): boolean => sample.every((parts) => parts.some(is));
    const areCards = areAll(isCard);
    if (place & PLACE.chrome && !areCards) return { chrome: 0 };
    const arePriced = showPrices(records);
    const areContent = (): boolean => areCards || arePriced || areAll(isTelling) || areHeadlines(records);
    return {
      // Two blocks of text are more often two columns or two notices than a list.
      plainPair: records.length === 2 && !(isTable || arePriced || areCards || areAll(isTeaser)) ? 0 : 1,
      copies: areCopies(sample) ? 0 : 1,
      priced: arePriced ? MOST_PLACE_CAN_ADD : 1,
      // Priced cards are content wherever they stand, as in a wish list's drawer.
      chrome: place & PLACE.chrome ? (arePriced ? 0.15 : 0) : 1,
      // A name is weaker than a tag: "filter-results" holds the main list.
      namedChrome: place & PLACE.namedChrome ? (areContent() ? 0.4 : 0.06) : 1,
      aside: place & PLACE.aside ? 0.6 : 1,
      // A table in a closed tab is still the page's data.
      hidden: sample.every(([first]) => first && page.isHidden(first.element)) ? (isTable ? 0.5 : 0.2) : 1,
    };
  };
}

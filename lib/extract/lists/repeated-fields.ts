// A record may hold a repetition of its own, which must not be taken for the page's list.
import { type Block, totalOf } from './blocks';
import { areHeadlines, SHORTEST_HEADLINE } from './headlines';
import { showPrices } from './priced';
import type { Family } from './siblings';
import { SHORTEST_NOTE, SHORTEST_TITLE } from './stand-alone';

const MOST_SLIGHT_TEXTS = 4;
const RANK = /^\W*\d+\W*$/;

const arePriced = (members: Block[]): boolean => showPrices(members.map((member) => [member]));

function opensWithLink({ tag, start, children: [first] }: Block): boolean {
  return tag === 'a' || (first?.start === start && opensWithLink(first));
}

/** A section has only a heading of its own. A record has a linked title that is long, or has a picture or a field. */
function isRecordAround(block: Block, { members, typical }: Family): boolean {
  if (block.start === members[0]?.start || !opensWithLink(block)) return false;
  const own = (count: 'images' | 'characters' | 'linkCharacters'): number => block[count] - totalOf(members, count);
  const title = own('linkCharacters');
  if (own('images') > 0 || title >= SHORTEST_HEADLINE) return true;
  // A department may have a line of its own too, but its name is shorter than its products'.
  return own('characters') > title && title > (typical.children[0] ?? typical).characters;
}

/** Whether a family is a block's sellers, authors, swatches or show times. */
export function areFieldsOf(block: Block, family: Family): boolean {
  const { members, typical } = family;
  if (areHeadlines(members.map((member) => [member]))) return false;
  const { texts, characters, images, headings, links, longestLink } = typical;
  const areSlight = texts <= (images ? 1 : MOST_SLIGHT_TEXTS) && !headings && longestLink < SHORTEST_HEADLINE;
  if (areSlight && isRecordAround(block, family)) return true;
  const hasOwnPicture = block.images > totalOf(members, 'images');
  if (!hasOwnPicture) return false;
  if (texts === 1 || (!images && characters < SHORTEST_TITLE)) return true;
  return !images && links > 0 && block.element.querySelector('a img') !== null && arePriced(members);
}

/** Two plans list the same facts. Two sections of a specification do not, and two rankings share only their numbers. */
function haveSameLabels(a: Family | undefined, b: Family | undefined): boolean {
  if (!a || !b || a.typical.images > 0) return false;
  const labelsOf = ({ members }: Family): (string | null | undefined)[] =>
    members.slice(0, 2).map(({ children: [label] }) => (label?.links ? null : label?.element.textContent));
  const [first, second] = labelsOf(a);
  return !!first && !RANK.test(first) && first !== second && labelsOf(a).join() === labelsOf(b).join();
}

/** A match has its two teams and a profile its five facts, beside something of its own. */
function hasSlots(block: Block, size: number | undefined, family: Family | undefined): boolean {
  if (!family || family.members.length !== size || totalOf(family.members, 'texts') === block.texts) return false;
  if (size === 2) return !block.headings && !arePriced(family.members);
  const { links, images, texts, characters } = family.typical;
  return links + images === 0 && texts === 2 && characters < SHORTEST_NOTE;
}

/** Whether what fills some blocks is the same fields each time, and so no list. `innerOf` gives what fills one. */
export function holdFields(blocks: Block[], innerOf: (block: Block) => Family | undefined): boolean {
  if (blocks.length < 2) return false;
  const [first, last] = [innerOf(blocks[0] as Block), innerOf(blocks.at(-1) as Block)];
  if (haveSameLabels(first, last)) return true;
  return blocks.length > 2 && blocks.every((block) => hasSlots(block, first?.members.length, innerOf(block)));
}

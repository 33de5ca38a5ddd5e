// Siblings that take turns are either two templates of one list, or two parts of each record.
import type { Block } from './blocks';

// In texts. A page's sections have pictures and links too.
const LARGEST_CARD = 20;
const LARGEST_CELL = 2;
const MOST_COLUMNS = 8;
const LEAST_ROWS = 4;

export function targetOf({ element, tag }: Block): string | null | undefined {
  return (tag === 'a' ? element : element.querySelector('a'))?.getAttribute('href');
}

/** Each has a picture, about as many fields and a link of its own, so neither is a part of the other's record. */
function areTwoCards(a: Block, b: Block): boolean {
  const isCard = ({ images, links, texts }: Block): boolean =>
    images > 0 && links > 0 && texts > 1 && texts <= LARGEST_CARD;
  const areAlikeInSize = Math.max(a.texts, b.texts) <= 2 * Math.min(a.texts, b.texts);
  return isCard(a) && isCard(b) && areAlikeInSize && targetOf(a) !== targetOf(b);
}

/** Whether two families are the cards of one list. Promo tiles are too few, and a second list follows the first. */
export function areOneList(more: Block[], fewer: Block[]): boolean {
  const reachesInto = (a: Block[], b: Block[]): boolean => (a[0] as Block).start < (b.at(-1) as Block).start;
  if (fewer.length * 2 < more.length || !reachesInto(more, fewer) || !reachesInto(fewer, more)) return false;
  return areTwoCards(more[0] as Block, fewer[0] as Block);
}

const makeOf = ({ children, links, headings }: Block): string => `${children.length} ${links > 0} ${headings > 0}`;

/** The rows of a table whose cells are all siblings, as CSS grids lay them out. Null unless their makes come in a cycle. */
export function cellRecords(members: Block[]): Block[][] | null {
  if (members.length < 3 * LEAST_ROWS || members.some(({ texts }) => texts > LARGEST_CELL)) return null;
  if (members.every(({ images }) => images > 0)) return null;
  const makes = members.map(makeOf);
  for (let size = 1; size <= Math.min(MOST_COLUMNS, members.length / LEAST_ROWS); size++) {
    if (members.length % size > 0 || makes.some((make, index) => make !== makes[index % size])) continue;
    return size < 3 ? null : members.flatMap((_, index) => (index % size ? [] : [members.slice(index, index + size)]));
  }
  return null;
}

/** Records of two parts that look so alike that they are one family. Null unless two makes strictly take turns. */
export function pairedRecords(members: Block[]): Block[][] | null {
  const [a, b] = members as [Block, Block];
  if (members.length < 6 || members.length % 2 === 1 || makeOf(a) === makeOf(b)) return null;
  if (members.some((member, index) => makeOf(member) !== makeOf(index % 2 ? b : a)) || areTwoCards(a, b)) return null;
  // Entries that each have a heading or lead to a page of their own are whole.
  if ((a.headings && b.headings) || (a.links && b.links && b.longestLink * 2 > a.longestLink)) return null;
  return members.flatMap((member, index) => (index % 2 ? [[members[index - 1] as Block, member]] : []));
}

import type { Block } from './blocks';
import type { Family } from './siblings';

const COPY = /(?:^|[\s_-])(?:cloned?|duplicate)(?:\s|$)/;

const isCopy = (block: Block | undefined): boolean => COPY.test(block?.element.getAttribute('class') ?? '');

/** A shelf of cards among single ones is a list of its own. */
function isShelf(member: Block, card: Block, inner: Family | undefined): boolean {
  if (!inner || inner.members.length < 3 || member.texts < 2 * card.texts || card.texts > 3 * inner.typical.texts)
    return false;
  return [card, inner.typical].every(({ images, links, texts }) => images > 0 && links > 0 && texts > 2);
}

/** A family without the members that only look like its records. `innerOf` gives the records that fill a block. */
export function withoutStrays(family: Family, innerOf: (block: Block) => Family | undefined): Family {
  const { typical } = family;
  let { members } = family;
  // A carousel that loops has copies of its slides at its ends.
  if (isCopy(members[0]) || isCopy(members.at(-1))) members = members.filter((member) => !isCopy(member));
  if (!innerOf(typical)) members = members.filter((member) => !isShelf(member, typical, innerOf(member)));
  return { ...family, members };
}

import type { Block } from './blocks';
import { type Family, sampleOf } from './siblings';

const SHORTEST_TITLE = 20;

/** Whether a heading and the family after it are all that a section holds. A linked one may head a record's own tags. */
function isSection({ members, typical }: Family): boolean {
  const texts = members.reduce((sum, member) => sum + member.texts, 0);
  let section = typical.parent;
  while (section?.texts === texts) section = section.parent;
  const heading = section?.children[0];
  if (!heading?.headings || section?.texts !== texts + 1 || typical.tag === 'p') return false;
  return heading.links === 0 || typical.longestLink >= SHORTEST_TITLE;
}

function leadApart(members: Block[]): boolean {
  const targets = sampleOf(members, 3).map(({ element }) =>
    (element.localName === 'a' ? element : element.querySelector('a'))?.getAttribute('href'),
  );
  return new Set(targets).size > 1 || targets[0] === '#';
}

/** Whether each member is a thing of its own, and not a field, or one card's copy for another screen size. */
export function standAlone(family: Family): boolean {
  const { texts, images, headings, links, longestLink, tag } = family.typical;
  const hasFace = images + headings > 0;
  const areSeveral = family.members.length > 2;
  const areSectionsOwn = areSeveral && isSection(family);
  if (links === 0) return hasFace ? texts > 2 || (images > 0 && headings > 0) : texts > 1 && areSectionsOwn;
  const hasFields = hasFace ? texts > 1 || areSeveral : texts > 2 && tag !== 'td';
  // A linked title needs no other field. A tag or a menu's entry is shorter.
  const isTitle = areSeveral && tag === 'li' && links === 1 && longestLink >= SHORTEST_TITLE;
  return (hasFields || isTitle || areSectionsOwn) && leadApart(family.members);
}

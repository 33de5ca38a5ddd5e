import { type Block, totalOf } from './blocks';
import { SHORTEST_HEADLINE } from './headlines';
import { likeness } from './shape';
import { type Family, sampleOf } from './siblings';
import { targetOf } from './turns';

export const SHORTEST_TITLE = 20;
/** A label and its value are shorter. */
export const SHORTEST_NOTE = 70;
const SAME_MAKE = 0.8;
const LONGEST_SEE_ALL = 15;

/** The one text that stands before a family, where the two are all that a section holds. */
function headingOf({ members, typical }: Family): Block | undefined {
  const texts = totalOf(members, 'texts');
  let [body, section] = [members[0] as Block, typical.parent];
  while (section?.texts === texts) [body, section] = [section, section.parent];
  if (section?.texts === texts + 1) return section.children[0] === body ? undefined : section.children[0];
  // An index needs no wrappers: its letters and their links may simply take turns.
  const siblings = typical.links > 0 && body.texts === texts ? (section?.children ?? []) : [];
  const place = siblings.indexOf(body);
  const isHeading = (offset: number): boolean =>
    siblings[place + offset]?.texts === 1 && siblings[place + offset]?.headings === 1;
  return isHeading(-1) && (isHeading(1) || isHeading(-3)) ? siblings[place - 1] : undefined;
}

/** A linked heading may head a record's own tags. Rows of facts often have a caption that is no heading. */
function isSection(family: Family): boolean {
  const { tag, links, longestLink } = family.typical;
  const heading = tag === 'p' ? undefined : headingOf(family);
  if (!heading?.headings) return heading?.links === 0 && links === 0;
  return heading.links === 0 || longestLink >= SHORTEST_TITLE;
}

/** Whether all that a block has beyond so many texts is a plain heading, with perhaps a link to "See all". */
export function isCaptioned({ texts, children: [first] }: Block, inner: number): boolean {
  if (first?.texts !== texts - inner || first.headings !== 1) return false;
  return !first.children[0]?.links && first.longestLink < LONGEST_SEE_ALL;
}

function longestLinkIn(block: Block): Block {
  const inner = block.children.find(({ longestLink }) => longestLink === block.longestLink);
  return inner && block.tag !== 'a' ? longestLinkIn(inner) : block;
}

/** Each record's first link may be the same "Sign in to save". */
function leadApart(members: Block[]): boolean {
  const sample = sampleOf(members, 3);
  const targets = sample.map(targetOf);
  if (new Set(targets).size > 1 || targets[0] === '#') return true;
  return new Set(sample.map((member) => targetOf(longestLinkIn(member)))).size > 1;
}

/** A family that has its holder to itself, and is too even and says too much to be the fields of one thing. */
export function isGroup({ members, typical }: Family): boolean {
  const { tag, texts, characters, links, images, parent } = typical;
  if (members.length < 3 || tag === 'p' || tag === 'td' || totalOf(members, 'texts') !== parent?.texts) return false;
  if (!members.every(({ shape }) => likeness(shape, typical.shape) >= SAME_MAKE)) return false;
  if (links > 0) return (texts + images > 1 || characters >= SHORTEST_HEADLINE) && leadApart(members);
  return texts > 1 && characters >= SHORTEST_NOTE;
}

/** Whether each member is a thing of its own, and not a field, or one card's copy for another screen size. */
export function standAlone(family: Family): boolean {
  const { texts, images, headings, links, longestLink, tag } = family.typical;
  const hasFace = images + headings > 0;
  const areSeveral = family.members.length > 2;
  const areSectionsOwn = (): boolean => areSeveral && isSection(family);
  if (links === 0) return hasFace ? texts > 2 || (images > 0 && headings > 0) : texts > 1 && areSectionsOwn();
  const hasFields = hasFace ? texts > 1 || areSeveral : texts > 2 && tag !== 'td';
  // A linked title needs no other field. A tag or a menu's entry is shorter.
  const isTitle = areSeveral && links === 1 && longestLink >= (tag === 'li' ? SHORTEST_TITLE : SHORTEST_HEADLINE);
  return (hasFields || isTitle || areSectionsOwn()) && leadApart(family.members);
}

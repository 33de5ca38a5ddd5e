import { type Block, totalOf } from './blocks';
import { showPrices } from './priced';
import { type Family, sampleOf } from './siblings';
import { targetOf } from './turns';

const SHORTEST_TITLE = 20;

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

function leadApart(members: Block[]): boolean {
  const targets = sampleOf(members, 3).map(targetOf);
  return new Set(targets).size > 1 || targets[0] === '#';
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
  const isTitle = areSeveral && tag === 'li' && links === 1 && longestLink >= SHORTEST_TITLE;
  return (hasFields || isTitle || areSectionsOwn()) && leadApart(family.members);
}

/** Beside a block's own picture, captioned pictures are its swatches or its cast, and priced links are its offers. */
export function areFieldsOf(block: Block, { members, typical }: Family): boolean {
  if (block.images === totalOf(members, 'images')) return false;
  const mayBeOffers = !typical.images && typical.links > 0 && block.element.querySelector('a img') !== null;
  return typical.texts === 1 || (mayBeOffers && showPrices(members.map((member) => [member])));
}

/** Two plans list the same facts. Two sections of a specification do not. */
export function haveSameLabels(a: Family | undefined, b: Family | undefined): boolean {
  if (!a || !b || a.typical.links + a.typical.images > 0) return false;
  const labelsOf = ({ members }: Family): string =>
    members
      .slice(0, 2)
      .map(({ children }) => children[0]?.element.textContent)
      .join('');
  return labelsOf(a) !== '' && labelsOf(a) === labelsOf(b);
}

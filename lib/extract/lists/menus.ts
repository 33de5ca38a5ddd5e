import { type Block, totalOf } from './blocks';
import { SHORTEST_HEADLINE } from './headlines';
import { showPrices } from './priced';
import { isPlain, type Profile } from './profile';

const LONGEST_CHOICE = 25;
const MOST_LINKED_FIELDS = 12;
// "Spain (5)", but not "Solaris (1972)".
const COUNT = /\(\s*(?!(?:19|20)\d\d\))[\d.,]+\s*\)\s*$/;

/** Whether most of some links are like siblings somewhere in a block, as a submenu's are. */
function holdsRunOf(links: number, { children }: Block): boolean {
  const linked = children.filter((child) => child.links > 0);
  const [fullest] = linked.toSorted((a, b) => b.links - a.links);
  if (!fullest) return false;
  const alike = linked.filter(({ tag, kind }) => tag === fullest.tag && kind === fullest.kind);
  return (alike.length > 1 && totalOf(alike, 'links') * 2 > links) || holdsRunOf(links, fullest);
}

/** A song, its singer and its album are all links, but each has a place of its own in the row. */
function areLinkedFields(sample: Block[][]): boolean {
  const rows = sample.filter((parts) => {
    const links = totalOf(parts, 'links');
    return (
      links > 1 &&
      links <= MOST_LINKED_FIELDS &&
      totalOf(parts, 'texts') > 1 &&
      !parts.some((part) => holdsRunOf(links, part))
    );
  });
  // "Show all" beside each entry is no field.
  return rows.length > 0.7 * sample.length && new Set(rows.map((parts) => lastText(parts.at(-1) as Block))).size > 3;
}

function lastText(block: Block): string | null {
  const last = block.children.at(-1);
  return last ? lastText(last) : block.element.textContent;
}

export function areMenuEntries(profile: Profile, sample: Block[][]): boolean {
  const { texts, characters, linkCharacters, longestLink, links, headed } = profile;
  if (longestLink >= SHORTEST_HEADLINE || areLinkedFields(sample)) return false;
  // A box of links stays one under a heading, and with a count beside each. A card's links are its sizes or colours.
  if (links > 8)
    return linkCharacters > 0.6 * characters && links >= 0.4 * texts && (isPlain(profile) || !showPrices(sample));
  // Linked headings are teasers, whose pictures are often backgrounds.
  const areTeasers = texts < 2 && headed > 0.9;
  return isPlain(profile) && !areTeasers && linkCharacters > 0.8 * characters && links >= 0.6 * texts;
}

/** A form's fields, or a filter's links with their counts. A record with a title or several fields may have one box to tick. */
export function areChoices(profile: Profile, sample: Block[][]): boolean {
  const { texts, inputs, longestLink } = profile;
  if (!isPlain(profile)) return false;
  if (inputs >= 0.5 * texts && (inputs > 2.1 || (texts < 3.5 && longestLink < LONGEST_CHOICE))) return true;
  const counted =
    texts < 3.5 ? sample.filter(([first]) => first?.links && COUNT.test(first.element.textContent ?? '')) : [];
  return counted.length > 0.7 * sample.length;
}

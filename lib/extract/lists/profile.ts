import type { Block } from './blocks';

type Mean = 'texts' | 'characters' | 'linkCharacters' | 'links' | 'inputs';
type Share = 'linked' | 'pictured' | 'headed';
export type Profile = Record<Mean | Share, number>;

const PROSE_TAG = /^(?:p|span|b|i|em|strong|code|pre|h\d|td|th|font|blockquote|button|label)$/;
const NEVER_AN_ENTRY = /^(?:code|pre|h\d|td|th)$/;
const LONGEST_ENTRY_NAME = 100;
// "Spain (5)", but not "Solaris (1972)".
const COUNT = /\(\s*(?!(?:19|20)\d\d\))[\d.,]+\s*\)\s*$/;

/** What a candidate's records hold: means for the counts, shares for the rest. */
export function profileOf(sample: Block[][]): Profile {
  const mean = { texts: 0, characters: 0, linkCharacters: 0, links: 0, inputs: 0, linked: 0, pictured: 0, headed: 0 };
  const share = 1 / sample.length;
  for (const parts of sample) {
    for (const part of parts) {
      mean.texts += share * part.texts;
      mean.characters += share * part.characters;
      mean.linkCharacters += share * part.linkCharacters;
      mean.links += share * part.links;
      mean.inputs += share * part.inputs;
    }
    if (parts.some((part) => part.links)) mean.linked += share;
    if (parts.some((part) => part.images)) mean.pictured += share;
    if (parts.some((part) => part.headings)) mean.headed += share;
  }
  return mean;
}

const isPlain = ({ pictured }: Profile): boolean => pictured < 0.5;

/** A menu's entries are not headings. Linked headings are teasers, whose pictures are often backgrounds. */
export function areHeadlines({ texts, headed, linked }: Profile): boolean {
  return texts < 2 && headed > 0.9 && linked > 0.9;
}

export function areMenuEntries(profile: Profile, sample: Block[][], shareOfContent: number): boolean {
  const { texts, characters, linkCharacters, links } = profile;
  // A box of links stays one under a heading, and with a count beside each.
  if (links > 8 && isPlain(profile)) return linkCharacters > 0.6 * characters && links >= 0.4 * texts;
  if (linkCharacters <= 0.8 * characters || links < 0.6 * texts) return false;
  if (links > 8) return characters < 35 * links;
  // An index or a directory is all links too, but it is the page's content.
  const isIndex = links <= 4 && shareOfContent > 0.4;
  const areTableRows = sample[0]?.[0]?.tag === 'tr' && texts > links;
  return isPlain(profile) && characters < 35 * links && !isIndex && !areTableRows && !areHeadlines(profile);
}

/** A form's fields, or a filter's links with their counts. A record with several fields may have one box to tick. */
export function areChoices(profile: Profile, sample: Block[][]): boolean {
  const { texts, inputs } = profile;
  if (!isPlain(profile)) return false;
  if (inputs >= 0.5 * texts) return inputs > 2.1 || texts < 3.5;
  const counted =
    texts < 2.5 ? sample.filter(([first]) => first?.links && COUNT.test(first.element.textContent ?? '')) : [];
  return counted.length > 0.7 * sample.length;
}

/** An entry of a directory or a bibliography opens with its name, in an element of its own. A paragraph runs on. */
function isEntry([first]: Block[]): boolean {
  const name = first?.children[0];
  if (!name || NEVER_AN_ENTRY.test(first.tag) || name.start !== first.start) return false;
  return name.characters <= LONGEST_ENTRY_NAME && first.texts > name.texts;
}

export function areProse(profile: Profile, sample: Block[][]): boolean {
  if (!isPlain(profile) || (profile.texts >= 3 && profile.linked >= 0.9)) return false;
  return (sample[0] ?? []).every(({ tag }) => PROSE_TAG.test(tag)) && !(sample.length > 3 && sample.every(isEntry));
}

import type { Block } from './blocks';
import { showPrices } from './priced';

type Mean = 'texts' | 'characters' | 'linkCharacters' | 'longestLink' | 'links' | 'inputs';
type Share = 'linked' | 'pictured' | 'headed';
export type Profile = Record<Mean | Share, number>;

const PROSE_TAG = /^(?:p|span|b|i|em|strong|code|pre|h\d|td|th|font|blockquote|button|label)$/;
const NEVER_AN_ENTRY = /^(?:code|pre|h\d|td|th)$/;
const LONGEST_MENU_ENTRY = 35;
const LONGEST_ENTRY_NAME = 100;
const NUMBER_OR_QUESTION = /^\s*#?\d+[.):]\s|[?？]\s*$/;
// "Spain (5)", but not "Solaris (1972)".
const COUNT = /\(\s*(?!(?:19|20)\d\d\))[\d.,]+\s*\)\s*$/;

/** What a candidate's records hold: means for the counts, shares for the rest. */
export function profileOf(sample: Block[][]): Profile {
  const mean = {
    texts: 0,
    characters: 0,
    linkCharacters: 0,
    longestLink: 0,
    links: 0,
    inputs: 0,
    linked: 0,
    pictured: 0,
    headed: 0,
  };
  const share = 1 / sample.length;
  for (const parts of sample) {
    for (const part of parts) {
      mean.texts += share * part.texts;
      mean.characters += share * part.characters;
      mean.linkCharacters += share * part.linkCharacters;
      mean.longestLink += (share * part.longestLink) / parts.length;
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

export function areMenuEntries(profile: Profile, sample: Block[][]): boolean {
  const { texts, characters, linkCharacters, longestLink, links, headed } = profile;
  if (longestLink >= LONGEST_MENU_ENTRY) return false;
  // A box of links stays one under a heading, and with a count beside each. A card's links are its sizes or colours.
  if (links > 8)
    return linkCharacters > 0.6 * characters && links >= 0.4 * texts && (isPlain(profile) || !showPrices(sample));
  // Linked headings are teasers, whose pictures are often backgrounds.
  const areHeadlines = texts < 2 && headed > 0.9;
  return isPlain(profile) && !areHeadlines && linkCharacters > 0.8 * characters && links >= 0.6 * texts;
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

/**
 * An entry of a directory or a bibliography opens with its name, in an element of its own. A paragraph runs on.
 * An article's sections are entries where their headings are links, count them or ask questions.
 */
function isEntry([first, next]: Block[]): boolean {
  if (first?.headings && next)
    return first.linkCharacters === first.characters || NUMBER_OR_QUESTION.test(first.element.textContent ?? '');
  const name = first?.children[0];
  if (!name || NEVER_AN_ENTRY.test(first.tag) || name.start !== first.start) return false;
  return name.characters <= LONGEST_ENTRY_NAME && first.texts > name.texts;
}

/** Labels with their values, as in a specification. */
export function areFacts(sample: Block[][]): boolean {
  return (
    sample.length > 3 &&
    sample.every(([first, next]) => (first?.tag === 'tr' ? first.children.length > 1 : first?.tag === 'dt' && next))
  );
}

export function areProse(profile: Profile, sample: Block[][]): boolean {
  if (!isPlain(profile) || (profile.texts >= 3 && profile.linked >= 0.9)) return false;
  return (sample[0] ?? []).every(({ tag }) => PROSE_TAG.test(tag)) && !(sample.length > 3 && sample.every(isEntry));
}

import { type Block, totalOf } from './blocks';
import { isPlain, type Profile } from './profile';

const PROSE_TAG = /^(?:p|span|b|i|em|strong|code|pre|h\d|td|th|font|blockquote|button|label)$/;
const NEVER_AN_ENTRY = /^(?:code|pre|h\d|td|th)$/;
const LIST_TAG = /^[uo]l$/;
const SHORTEST_SENTENCE = 40;
const LONGEST_ENTRY_NAME = 100;
const NUMBER_OR_QUESTION = /^\s*#?\d+[.):]\s|[?？]\s*$/;

/**
 * An entry of a directory or a bibliography opens with its name, in an element of its own. A quotation ends with one.
 * An article's sections are entries where their headings are links, count them or ask questions.
 */
function isEntry([first, next]: Block[]): boolean {
  if (first?.headings && next)
    return first.linkCharacters === first.characters || NUMBER_OR_QUESTION.test(first.element.textContent ?? '');
  if (first?.children.at(-1)?.tag === 'cite') return true;
  const name = first?.children[0];
  if (!name || NEVER_AN_ENTRY.test(first.tag) || name.start !== first.start) return false;
  return name.characters <= LONGEST_ENTRY_NAME && first.texts > name.texts;
}

/** Most of its words stand in sentences, with no element of their own. */
function runsOn({ children, characters, texts }: Block): boolean {
  const [only] = children;
  if (only?.texts === texts) return only.tag !== 'a' && runsOn(only);
  const loose = characters - totalOf(children, 'characters');
  return loose * 2 > characters && loose > SHORTEST_SENTENCE * (texts - totalOf(children, 'texts'));
}

/** Paragraphs and bullet points, whatever their tags. A template names its testimonials, and a text's editor does not. */
function areSentences(sample: Block[][]): boolean {
  const isUnnamed = ({ tag, kind }: Block): boolean => tag === 'p' || (kind === 0 && tag !== 'article');
  return (
    sample.filter(([first, next]) => first && !next && isUnnamed(first) && runsOn(first)).length * 2 > sample.length
  );
}

/** Whole lists between an article's paragraphs. As a table's rows, they would each have as many cells. */
function areBulletLists(sample: Block[][]): boolean {
  const sizes = sample.map(([first, next]) => (first && !next && LIST_TAG.test(first.tag) ? first.children.length : 0));
  return !sizes.includes(0) && new Set(sizes).size * 3 > sizes.length + 1;
}

/** `areMostOfPage` tells a glossary or a collection of quotations from the bullet points in a text. */
export function areProse(profile: Profile, sample: Block[][], areMostOfPage: boolean): boolean {
  if (!isPlain(profile)) return false;
  const parts = sample[0] ?? [];
  const areLinked = profile.linked >= 0.9;
  const areEntries = sample.length > 3 && sample.every(isEntry);
  if (areSentences(sample)) return parts[0]?.tag === 'li' ? !areLinked && !areMostOfPage : !areEntries;
  if (areLinked && profile.texts >= 3 && sample.length > 2) return false;
  return areBulletLists(sample) || (parts.every(({ tag }) => PROSE_TAG.test(tag)) && !areEntries);
}

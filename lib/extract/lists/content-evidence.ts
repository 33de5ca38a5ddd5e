import type { Block } from './blocks';
import type { Candidate } from './candidates';
import { likeness } from './shape';
import { sampleOf } from './siblings';

/** Named factors of one record's worth. A factor of 1 says nothing. */
export type Evidence = Record<string, number>;

const SAMPLE = 12;
const PROSE_TAG = /^(?:p|span|b|i|em|strong|code|pre|h\d|td|th|font|blockquote|button|label)$/;

/** What a candidate's records hold: means for the counts, shares for the rest. */
function profileOf(sample: Block[][]) {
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

/** How much each record is like the next, in make and in size. A page's sections share little but their wrapper. */
function evenness(sample: Block[][]): number {
  let total = 0;
  for (let index = 1; index < sample.length; index++) {
    const [a, b] = [sample[index - 1]?.[0] as Block, sample[index]?.[0] as Block];
    total += likeness(a.shape, b.shape) * Math.sqrt(Math.min(a.texts, b.texts) / Math.max(a.texts, b.texts));
  }
  return total / (sample.length - 1);
}

/** What the records' totals say. Their product is about 1 for a linked record with a few fields. */
export function contentEvidence({ records, nested }: Candidate, pageTexts: number): Evidence {
  const sample = sampleOf(records, SAMPLE);
  const { texts, characters, linkCharacters, links, inputs, linked, pictured, headed } = profileOf(sample);
  const isPlain = pictured < 0.5;
  const isAllLinks = linkCharacters > 0.8 * characters && links >= 0.6 * texts && characters < 35 * links;
  // An index or a directory is all links too, but it is the page's content.
  const isIndex = texts < 2 && records.length * texts > 0.4 * pageTexts;
  // A menu's entries are not headings. Linked headings are teasers, whose pictures are often backgrounds.
  const areHeadlines = texts < 2 && headed > 0.9 && linked > 0.9;
  const isProse = isPlain && (texts < 3 || linked < 0.9) && records[0]?.every(({ tag }) => PROSE_TAG.test(tag));
  return {
    // Size counts for less and less, so that many records outweigh the few sections that hold them.
    fields: Math.min(texts + (areHeadlines ? 1 : pictured * linked), 8) ** 0.75 / 3,
    length: Math.sqrt(Math.min(Math.max(characters, 18), 200) / 80),
    linked: 0.6 + 0.4 * linked,
    pictured: 1 + 0.5 * pictured,
    headed: 1 + 0.3 * headed,
    even: Math.min(1, evenness(sample) / 0.55) ** 2,
    sections: Math.min(1, 80 / texts) * (nested > 0.5 ? 0.2 : 1),
    menu: isAllLinks && (isPlain || links > 8) && !isIndex && !areHeadlines ? 0.05 : 1,
    choices: isPlain && inputs >= 0.5 * texts ? 0.08 : 1,
    prose: isProse ? 0.08 : 1,
    pair: records.length === 2 ? 0.6 : 1,
  };
}

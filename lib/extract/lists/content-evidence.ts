import { type Block, totalOf } from './blocks';
import type { Candidate } from './candidates';
import { areHeadlines } from './headlines';
import { areChoices, areMenuEntries } from './menus';
import { showPrices } from './priced';
import { areFacts, profileOf } from './profile';
import { areProse } from './prose';
import { addChild, emptyShape, likeness } from './shape';
import { sampleOf } from './siblings';

/** Named factors of one record's worth. A factor of 1 says nothing. */
export type Evidence = Record<string, number>;

const SAMPLE = 12;
const LEAST_TABLE_WORTH = 0.6;
// A few blocks that are less alike are a page's layout.
const LEAST_EVEN = 0.5;
const LEAST_EVEN_PRICED = 0.38;
const LEAST_HEADLINE_WORTH = 0.65;
const LEAST_FACT_WORTH = 0.3;
const LEAST_INDEX_WORTH = 0.18;
const SHORTEST_INDEX = 8;

export function worthOf(evidence: Evidence): number {
  return Object.values(evidence).reduce((worth, factor) => worth * factor, 1);
}

type Whole = Pick<Block, 'shape' | 'texts'>;

function wholeOf(parts: Block[]): Whole {
  const shape = emptyShape();
  for (const part of parts) addChild(shape, part.shape);
  return { shape, texts: totalOf(parts, 'texts') };
}

/** How much each record is like the next, in make and in size. A page's sections share little but their wrapper. */
function evenness(sample: Block[][]): number {
  const wholes = sample.map(wholeOf);
  let total = 0;
  for (let index = 1; index < sample.length; index++) {
    const [a, b] = [wholes[index - 1] as Whole, wholes[index] as Whole];
    total += likeness(a.shape, b.shape) * Math.sqrt(Math.min(a.texts, b.texts) / Math.max(a.texts, b.texts));
  }
  return total / (sample.length - 1);
}

/** What the records' totals say. Their product is about 1 for a linked record with a few fields. */
export function contentEvidence({ records, nested, isTable, isMixed }: Candidate, charactersAround: number): Evidence {
  const sample = sampleOf(records, SAMPLE);
  const profile = profileOf(sample);
  const { texts, characters, links, linked, pictured, headed } = profile;
  const held = {
    // Size counts for less and less, so that many records outweigh the few sections that hold them.
    fields: Math.min(texts + Math.max(pictured * linked, headed), 8) ** 0.75 / 3,
    length: Math.sqrt(Math.min(Math.max(characters, 18), 200) / 80),
    linked: 0.6 + 0.4 * linked,
    pictured: 1 + 0.5 * pictured,
  };
  const raisedTo = (least: number): number => Math.max(1, least / worthOf(held));
  // A header says that the rows are data, be they all links or all figures.
  if (isTable) return { ...held, table: raisedTo(LEAST_TABLE_WORTH) };
  // An index or a ranking looks like a menu, but it is most of what its page says.
  const isIndex = records.length >= SHORTEST_INDEX && links <= 4 && records.length * characters > charactersAround / 2;
  const areStories = areHeadlines(records);
  const even = isMixed ? 1 : evenness(sample);
  const isLayout = records.length < SAMPLE && even < LEAST_EVEN && (even < LEAST_EVEN_PRICED || !showPrices(sample));
  return {
    ...held,
    facts: areFacts(sample) ? raisedTo(LEAST_FACT_WORTH) : 1,
    headlines: areStories ? raisedTo(LEAST_HEADLINE_WORTH) : 1,
    index: isIndex ? raisedTo(LEAST_INDEX_WORTH) : 1,
    even: isLayout ? 0 : Math.min(1, even / 0.55) ** 2,
    sections: Math.min(1, 80 / texts) * (nested > 0.5 ? 0.2 : 1),
    menu: !isIndex && areMenuEntries(profile, sample) ? 0.05 : 1,
    choices: areChoices(profile, sample) ? 0.08 : 1,
    prose: !areStories && areProse(profile, sample, isIndex) ? 0.08 : 1,
    // A record in several parts must outweigh its largest part, whose size may already count in full.
    whole: sample.every((parts) => parts.length > 1) ? 1.2 : 1,
    pair: records.length === 2 ? 0.6 : 1,
  };
}

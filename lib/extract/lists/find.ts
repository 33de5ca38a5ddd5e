import type { Page } from '../dom/page';
import { type Block, collectBlocks } from './blocks';
import { type Candidate, candidatesIn } from './candidates';
import { areLinkedRecords } from './cards';
import { contentEvidence, type Evidence, worthOf } from './content-evidence';
import { withContinuations } from './continuations';
import { MOST_PLACE_CAN_ADD, placeJudge } from './place-evidence';
import { surroundings } from './surroundings';

export interface FoundList {
  /** Each record's elements, in page order. */
  records: Element[][];
  score: number;
  evidence: Evidence;
}

interface Weighed {
  candidate: Candidate;
  evidence: Evidence;
  /** Until its place has been asked about, its score is the most that it could reach. */
  isFinal: boolean;
  score: number;
}

// Past it, more records count for less: hundreds of poor ones must not outweigh a grid of good ones.
const USUAL_COUNT = 16;
const LEAST_WORTH = 0.15;
const LEAST_SCORE = 1;
const LEAST_SHARE_OF_MAIN = 0.05;
// A few whole records are worth offering, however long the main list is.
const NEVER_MINOR = 4;
const MOST_LISTS = 30;
const MOST_ASKED = 90;

function weigh(candidate: Candidate, evidence: Evidence, isFinal: boolean): Weighed {
  const worth = worthOf(evidence) * (isFinal ? 1 : MOST_PLACE_CAN_ADD);
  // However long, an index of bare names must not come before a few whole records.
  const count = Math.min(candidate.records.length, (evidence.index ?? 1) > 1 ? USUAL_COUNT : Infinity);
  const score = worth < LEAST_WORTH ? 0 : worth * Math.min(count, Math.sqrt(count * USUAL_COUNT));
  return { candidate, evidence, isFinal, score };
}

/** The page's content lists, the main one first. No two share a text. */
export function findLists(page: Page): FoundList[] {
  const blocks = page.document.body ? collectBlocks(page.document.body) : [];
  const pageTexts = blocks.at(-1)?.texts ?? 0;
  const charactersAround = surroundings(blocks);
  const candidates = candidatesIn(blocks);
  const queue = candidates
    .map((candidate) => weigh(candidate, contentEvidence(candidate, charactersAround(candidate.holder)), false))
    .filter(({ score }) => score >= LEAST_SCORE)
    .sort((a, b) => a.score - b.score);

  const placeEvidence = placeJudge(page, charactersAround);
  const taken = new Uint8Array(pageTexts);
  const isFree = (parts: Block[]): boolean =>
    parts.every(({ start, texts }) => !taken.subarray(start, start + texts).includes(1));
  const lists: FoundList[] = [];
  let asked = 0;
  for (let best = queue.pop(); best && lists.length < MOST_LISTS; best = queue.pop()) {
    const { candidate, evidence, isFinal, score } = best;
    if (score < LEAST_SCORE) break;
    const isSmall = score < Math.min(LEAST_SHARE_OF_MAIN * (lists[0]?.score ?? 0), NEVER_MINOR);
    const isMinor = isSmall && !candidate.isTable && !areLinkedRecords(candidate.records);
    if (isMinor || !candidate.records.every(isFree)) continue;
    if (isFinal) {
      const records = withContinuations(candidate, candidates).filter(isFree);
      for (const parts of records) for (const { start, texts } of parts) taken.fill(1, start, start + texts);
      lists.push({ records: records.map((parts) => parts.map((part) => part.element)), score, evidence });
    } else if (asked++ < MOST_ASKED) {
      const final = weigh(candidate, { ...evidence, ...placeEvidence(candidate) }, true);
      queue.splice(queue.findLastIndex((other) => other.score <= final.score) + 1, 0, final);
    }
  }
  return lists;
}

// Records that are content by their own looks, whatever their place is called.
import { type Block, LONG_LINK, lengthOf } from './blocks';
import { sampleOf } from './siblings';
import { SHORTEST_TITLE } from './stand-alone';
import { targetOf } from './turns';

const SHORTEST_SUMMARY = 40;
const FEW_LINKS = 5;

/** A picture with a few fields, or a linked story with its summary. */
export function isCard({ images, headings, links, texts, characters, linkCharacters }: Block): boolean {
  return images > 0 ? texts > 1 : headings === 1 && links > 0 && characters - linkCharacters > SHORTEST_SUMMARY;
}

/** A linked title with a picture or a field. */
export function isTeaser({ images, links, longestLink, texts }: Block): boolean {
  return longestLink >= LONG_LINK && links <= FEW_LINKS && texts + images > links;
}

/** A teaser, or linked fields with a summary. A menu has neither, and a filter has boxes to tick. */
export function isTelling(block: Block): boolean {
  const { links, texts, characters, linkCharacters, inputs } = block;
  if (inputs > 2 || links === 0) return false;
  const summary = characters - linkCharacters;
  return (
    isTeaser(block) || (texts > 2 && summary > SHORTEST_SUMMARY && (links <= FEW_LINKS || summary > linkCharacters))
  );
}

/** Each has a page of its own, and a picture or a field beside its linked title. */
export function areLinkedRecords(records: Block[][]): boolean {
  const isFull = ({ texts, images, links, longestLink, inputs }: Block): boolean =>
    texts + images > 1 && inputs === 0 && longestLink >= SHORTEST_TITLE && links <= FEW_LINKS;
  const sample = sampleOf(records, 3).flatMap((parts) => parts.find(isFull) ?? []);
  return new Set(sample.map((part) => targetOf(part)?.split('#')[0])).size === 3;
}

/** One block several times over, as a ticker repeats its message. A shadow tree's text cannot be compared. */
export function areCopies(sample: Block[][]): boolean {
  const wordsOf = ({ element }: Block): string => element.textContent ?? '';
  if (sample.flat().some((part) => lengthOf(wordsOf(part)) < part.characters)) return false;
  return new Set(sample.map((parts) => parts.map((part) => wordsOf(part) + targetOf(part)).join())).size === 1;
}

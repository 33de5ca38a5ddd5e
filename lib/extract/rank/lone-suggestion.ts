import { CUE, cuesIn } from '../dom/cues';
import type { Placed } from './place-features';

const MOST_TEXTS_IN_A_SUGGESTION = 5;

/** A lone suggestion has no twin to make it a card: a small block opens with a name that links to another page. */
export function isUnderLinkedName({ page: { texts, cards }, landmarks, ancestors, position }: Placed): boolean {
  const link = position > 0 && texts.elementAt(position - 1).closest('a');
  if (!link || texts.holds(link, position) || !cards.leadsAway(link) || !/\S\s+\S/.test(link.textContent)) return false;
  const block = ancestors.find(({ element }) => element.contains(link))?.element;
  if (!block || block.contains(landmarks.title?.box.element ?? null)) return false;
  const [start, end] = texts.spanOf(block, position);
  const opens = start === position - 1 || (cuesIn(texts.strings[start] ?? '') & CUE.related) !== 0;
  return opens && end - start <= MOST_TEXTS_IN_A_SUGGESTION;
}

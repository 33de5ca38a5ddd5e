import type { Block } from './blocks';
import { belongs, type Family, familiesIn, sampleOf } from './siblings';
import { spanningRecords } from './spans';

/** A run of repeated blocks, which may be content, a menu or a page's layout. */
export interface Candidate {
  holder: Block;
  /** Each record's blocks: usually one. */
  records: Block[][];
  /** The template of records that are one block each. */
  family?: Family;
  /** The share of the records' texts that lie in lists of their own, as a page's sections hold them. */
  nested: number;
}

/** Whole records that fill a block, `depth` levels below it. */
interface Filling {
  family: Family;
  depth: number;
}

const FILLS = 0.7;

/** Every repetition on a page. `blocks` has children before their parents. */
export function candidatesIn(blocks: Block[]): Candidate[] {
  const candidates: Candidate[] = [];
  const fillings = new Map<Block, Filling>();

  for (const holder of blocks) {
    if (holder.children.length < 2 || holder.texts < 3) continue;
    const children = holder.children.filter(({ tag, element }) => tag !== 'tr' || !isHeaderRow(element));
    const families = familiesIn(children);
    for (const found of families) {
      const { family, depth } = throughRows(found, fillings);
      const { members } = family;
      const texts = textsIn(members);
      const nested = textsIn(members.filter((member) => (fillings.get(member)?.family.members.length ?? 0) > 2));
      candidates.push({ holder, records: members.map((member) => [member]), family, nested: nested / texts });
      if (texts < FILLS * holder.texts || !standAlone(family)) continue;
      let above: Block | null = holder;
      for (let level = depth + 1; above && texts >= FILLS * above.texts; above = above.parent) {
        fillings.set(above, { family, depth: level++ });
      }
    }
    const records = families.length > 1 && children.length >= 6 ? spanningRecords(children, families) : [];
    if (records.length > 0) candidates.push({ holder, records, nested: 0 });
  }
  return candidates;
}

export function isHeaderRow({ firstElementChild: first, lastElementChild: last }: Element): boolean {
  return first !== last && first?.localName === 'th' && last?.localName === 'th';
}

function textsIn(blocks: Block[]): number {
  return blocks.reduce((sum, block) => sum + block.texts, 0);
}

/** The records of a grid that is cut into rows, columns or sections. Any other family stays as it is. */
function throughRows(rows: Family, fillings: Map<Block, Filling>): Filling {
  const filled = rows.members.filter((row) => fillings.has(row));
  const filling = filled.length * 2 >= rows.members.length && fillings.get(filled[0] as Block);
  if (!filling) return { family: rows, depth: 0 };
  // A last row with a single record may not look like the others, so all the rows' siblings are searched.
  let level = rows.typical.parent?.children.filter((row) => row.tag === rows.typical.tag) ?? [];
  for (let depth = 0; depth < filling.depth; depth++) level = level.flatMap((block) => block.children);
  const members = level.filter((block) => belongs(block, filling.family));
  if (textsIn(members) < FILLS * textsIn(rows.members)) return { family: rows, depth: 0 };
  return { family: { ...filling.family, members }, depth: filling.depth };
}

/** Whether each member is a thing of its own, and not a field, or one card's copy for another screen size. */
function standAlone({ members, typical }: Family): boolean {
  const hasFace = typical.images > 0 || typical.headings > 0;
  if (typical.texts < (hasFace ? 2 : 3) || (!hasFace && (typical.links === 0 || typical.tag === 'td'))) return false;
  if (typical.links === 0) return typical.texts > 2;
  const sample = sampleOf(members, 3);
  const targets = sample.map(({ element }) =>
    (element.localName === 'a' ? element : element.querySelector('a'))?.getAttribute('href'),
  );
  return new Set(targets).size > 1 || targets[0] === '#';
}

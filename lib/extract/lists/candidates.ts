import type { Block } from './blocks';
import { belongs, type Family, familiesIn } from './siblings';
import { spanningRecords } from './spans';
import { standAlone } from './stand-alone';
import { tableCandidates, withFrozenColumns } from './tables/candidates';

/** A run of repeated blocks, which may be content, a menu or a page's layout. */
export interface Candidate {
  holder: Block;
  /** Each record's blocks: usually one. */
  records: Block[][];
  /** The template of records that are one block each. */
  family?: Family | undefined;
  /** The records are the rows of a table with a header. */
  isTable?: boolean;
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
  const candidates = tableCandidates(blocks);
  const inTables = new Set(
    candidates.flatMap(({ holder, records }) => [holder, ...records.map(([row]) => row?.parent)]),
  );
  const aroundTables = new Set(candidates.flatMap(({ holder }) => filledBy(holder, holder.texts)));
  const fillings = new Map<Block, Filling>();
  const nestedShare = (parts: Block[]): number =>
    textsIn(parts.filter((part) => aroundTables.has(part) || (fillings.get(part)?.family.members.length ?? 0) > 2)) /
    textsIn(parts);

  for (const holder of blocks) {
    if (holder.children.length < 2 || holder.texts < 3 || inTables.has(holder)) continue;
    const children = holder.children.filter(({ tag, element }) => tag !== 'tr' || !isHeaderRow(element));
    const families = familiesIn(children);
    for (const found of families) {
      const { family, depth } = throughRows(found, fillings);
      const { members } = family;
      const texts = textsIn(members);
      candidates.push({ holder, records: members.map((member) => [member]), family, nested: nestedShare(members) });
      if (texts < FILLS * holder.texts || !standAlone(family)) continue;
      // Captioned pictures beside a picture of the block's own are its swatches or its cast.
      const images = members.reduce((sum, member) => sum + member.images, 0);
      const filled = filledBy(holder, texts).filter((above) => family.typical.texts > 1 || above.images === images);
      for (const [level, above] of filled.entries()) fillings.set(above, { family, depth: depth + 1 + level });
    }
    // Links and bold words take turns in running text too.
    const isRunningText = textsIn(holder.children) < FILLS * holder.texts;
    const records =
      families.length > 1 && children.length >= 6 && !isRunningText ? spanningRecords(children, families) : [];
    if (records.length > 0) candidates.push({ holder, records, nested: nestedShare(records.flat()) });
  }
  return withFrozenColumns(candidates, blocks);
}

/** A block and the wrappers around it, as far as so many of its texts are most of theirs. */
function filledBy(holder: Block, texts: number): Block[] {
  const filled: Block[] = [];
  for (let above: Block | null = holder; above && texts >= FILLS * above.texts; above = above.parent)
    filled.push(above);
  return filled;
}

function isHeaderRow({ firstElementChild: first, lastElementChild: last }: Element): boolean {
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

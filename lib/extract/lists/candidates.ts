import { type Block, totalOf } from './blocks';
import { holdsHeadlines } from './headlines';
import { areFieldsOf, holdFields } from './repeated-fields';
import { withReplies } from './replies';
import { belongs, type Family, familiesIn } from './siblings';
import { spanningRecords } from './spans';
import { isCaptioned, isGroup, standAlone } from './stand-alone';
import { withoutStrays } from './strays';
import { tableCandidates, withFrozenColumns } from './tables/candidates';
import { cellRecords, pairedRecords } from './turns';

/** A run of repeated blocks, which may be content, a menu or a page's layout. */
export interface Candidate {
  holder: Block;
  /** Each record's blocks: usually one. */
  records: Block[][];
  /** The template of records that are one block each. */
  family?: Family | undefined;
  /** The records are the rows of a table with a header. */
  isTable?: boolean;
  /** The records are known to belong together, though they differ in make or in depth. */
  isMixed?: boolean | undefined;
  /** The share of the records' texts that lie in lists of their own, as a page's sections hold them. */
  nested: number;
}

/** Whole records that fill a block, `depth` levels below it. */
interface Filling {
  family: Family;
  depth: number;
}

const FILLS = 0.7;
// A carousel's arrows, dots and copies may be half of its section.
const HOLDS = 0.5;
// In texts: a heading and its "See all".
const LONGEST_CAPTION = 2;

/** Every repetition on a page. `blocks` has children before their parents. */
export function candidatesIn(blocks: Block[]): Candidate[] {
  const candidates = tableCandidates(blocks);
  const inTables = new Set(
    candidates.flatMap(({ holder, records }) => [holder, ...records.map(([row]) => row?.parent)]),
  );
  const aroundLists = new Set(candidates.flatMap(({ holder }) => wrappersOf(holder, holder.texts / FILLS)));
  const fillings = new Map<Block, Filling>();
  const innerOf = (block: Block): Family | undefined => fillings.get(block)?.family;

  function add(found: Omit<Candidate, 'nested'>): void {
    const parts = found.records.flat();
    const holding = parts.filter((part) => aroundLists.has(part) || holdsHeadlines(part));
    candidates.push({
      ...found,
      nested: holdFields(holding, innerOf) ? 0 : totalOf(holding, 'texts') / totalOf(parts, 'texts'),
    });
  }

  /** Notes the blocks that are little more than a family's wrappers. */
  function noteWrappers(holder: Block, { family, depth }: Filling): void {
    const { members } = family;
    const texts = totalOf(members, 'texts');
    if (texts < HOLDS * holder.texts) return;
    const isSure = standAlone(family);
    if (!isSure && !isGroup(family)) return;
    // Around a mere group, anything more than a caption may be the rest of a record.
    const around = (share: number): Block[] =>
      wrappersOf(holder, Math.max(texts / share, texts + LONGEST_CAPTION)).filter(
        (above) =>
          (above.texts * (isSure ? share : 1) <= texts || isCaptioned(above, texts)) && !areFieldsOf(above, family),
      );
    if (members.length > 2) for (const above of around(members.length > 4 ? HOLDS : FILLS)) aroundLists.add(above);
    for (const [level, above] of around(FILLS).entries()) fillings.set(above, { family, depth: depth + 1 + level });
  }

  for (const holder of blocks) {
    if (holder.children.length < 2 || holder.texts < 3 || inTables.has(holder)) continue;
    const children = holder.children.filter(({ tag, element }) => tag !== 'tr' || !isHeaderRow(element));
    const families = familiesIn(children);
    // Links and bold words take turns in running text too.
    const isRunningText = totalOf(holder.children, 'texts') < FILLS * holder.texts;
    const spanning =
      families.length > 1 && children.length >= 6 && !isRunningText ? spanningRecords(children, families) : [];
    // Under linked titles, each family is only a part of the records.
    const areLinkedSpans = spanning.length > 0 && spanning.every(([first]) => first?.links);
    for (const found of families) {
      const { family: whole, depth } = throughRows(found, fillings);
      const family = withoutStrays(whole, innerOf);
      const { members, isMixed } = family;
      if (members.length < 2) continue;
      const [posts, pairs] = [withReplies(members, children), pairedRecords(members) ?? cellRecords(members)];
      if (posts) add({ holder, records: posts, isMixed: true });
      else if (pairs) add({ holder, records: pairs });
      else {
        add({ holder, records: members.map((member) => [member]), family, isMixed });
        if (!areLinkedSpans || depth > 0) noteWrappers(holder, { family, depth });
      }
    }
    if (spanning.length > 0) add({ holder, records: spanning });
    if (areLinkedSpans)
      for (const above of wrappersOf(holder, totalOf(spanning.flat(), 'texts') / FILLS)) aroundLists.add(above);
  }
  return withFrozenColumns(candidates, blocks);
}

/** A block and the wrappers around it, as far as they have at most so many texts. */
function wrappersOf(holder: Block, mostTexts: number): Block[] {
  const wrappers: Block[] = [];
  for (let above: Block | null = holder; above && above.texts <= mostTexts; above = above.parent) wrappers.push(above);
  return wrappers;
}

function isHeaderRow({ firstElementChild: first, lastElementChild: last }: Element): boolean {
  return first !== last && first?.localName === 'th' && last?.localName === 'th';
}

/** The records of a grid that is cut into rows, columns or sections. Any other family stays as it is. */
function throughRows(rows: Family, fillings: Map<Block, Filling>): Filling {
  const filled = rows.members.filter((row) => fillings.has(row));
  const filling = filled.length * 2 >= rows.members.length && fillings.get(filled[0] as Block);
  if (!filling || holdFields(filled, (row) => fillings.get(row)?.family)) return { family: rows, depth: 0 };
  // A last row with a single record may not look like the others, so all the rows' siblings are searched.
  let level = rows.typical.parent?.children.filter((row) => row.tag === rows.typical.tag) ?? [];
  for (let depth = 0; depth < filling.depth; depth++) level = level.flatMap((block) => block.children);
  const members = level.filter((block) => belongs(block, filling.family));
  const captions = filling.family.typical.texts === 1 ? LONGEST_CAPTION * filled.length : 0;
  if (totalOf(members, 'texts') + captions < FILLS * totalOf(rows.members, 'texts')) return { family: rows, depth: 0 };
  return { family: { ...filling.family, members }, depth: filling.depth };
}

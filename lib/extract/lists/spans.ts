import type { Block } from './blocks';
import type { Family } from './siblings';

const MOST_PARTS = 8;

/**
 * Records that span several siblings, such as a term and its definition, or a title row and a detail row.
 * Returns none unless families take turns.
 */
export function spanningRecords(children: Block[], families: Family[]): Block[][] {
  const familyOf = new Map(families.flatMap((family) => family.members.map((member) => [member, family] as const)));
  const openers = families
    .filter(({ members }) => members.length >= 3)
    .sort((a, b) => (a.members[0] as Block).start - (b.members[0] as Block).start);
  for (const opener of openers) {
    const records: Block[][] = [];
    for (const child of children) {
      if (familyOf.get(child) === opener) records.push([child]);
      else records.at(-1)?.push(child);
    }
    const last = records.pop() as Block[];
    const regular = records.filter((parts) => parts.length > 1 && parts.length <= MOST_PARTS);
    if (regular.length < 0.8 * records.length || headsItsOwnList(regular, familyOf)) continue;

    // Nothing opens after the last record, so it ends where its siblings stop looking like parts.
    const partTags = new Set(regular.flatMap((parts) => parts.map((part) => `${part.tag} ${part.kind}`)));
    const longest = regular.reduce((most, parts) => Math.max(most, parts.length), 0);
    const end = last.findIndex((part, index) => index >= longest || !partTags.has(`${part.tag} ${part.kind}`));
    return [...records, end > 0 ? last.slice(0, end) : last];
  }
  return [];
}

/** Date headings between a list's rows take turns with them too, but each is followed by several whole records. */
function headsItsOwnList(records: Block[][], familyOf: Map<Block, Family>): boolean {
  const repeating = records.filter((parts) =>
    parts.some((part, index) => {
      const family = familyOf.get(part);
      return family && family.typical.texts > 1 && familyOf.get(parts[index + 1] as Block) === family;
    }),
  );
  return repeating.length > 0.3 * records.length;
}

import type { Block } from './blocks';
import type { Family } from './siblings';

const MOST_PARTS = 8;

const makeOf = ({ tag, kind }: Block): string => `${tag} ${kind}`;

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

    const makes = new Set(regular.flat().map(makeOf));
    // An opener that stops early would leave most of the list out.
    if (last.filter((part) => makes.has(makeOf(part))).length > regular.flat().length) continue;
    // Nothing opens after the last record, so it ends where its siblings stop looking like parts.
    const longest = regular.reduce((most, parts) => Math.max(most, parts.length), 0);
    const end = last.findIndex((part, index) => index >= longest || !makes.has(makeOf(part)));
    const before = children.slice(0, children.indexOf(opener.members[0] as Block));
    return withLeads([...records, end > 0 ? last.slice(0, end) : last], before);
  }
  return [];
}

/** A part that stands before the first record and not in the last, such as a badge, belongs to the record after it. */
function withLeads(records: Block[][], before: Block[]): Block[][] {
  const lead = before.at(-1);
  const isLead = (part: Block | undefined): boolean => !!part && !!lead && makeOf(part) === makeOf(lead);
  if (records.at(-1)?.some(isLead) || !records.some((parts) => isLead(parts.at(-1)))) return records;
  return records.map((parts, index) => [
    ...(records[index - 1] ?? before).slice(-1).filter(isLead),
    ...(isLead(parts.at(-1)) ? parts.slice(0, -1) : parts),
  ]);
}

/** Date headings or adverts take turns with a list's rows too, but each is followed by several whole records. */
function headsItsOwnList(records: Block[][], familyOf: Map<Block, Family>): boolean {
  const repeating = records.filter((parts) => {
    const families = parts.map((part) => familyOf.get(part));
    const comesAgain = (index: number, after: number): boolean =>
      !!families[index] && families[index] === families[index + after];
    return parts.some(({ texts, characters, linkCharacters }, index) =>
      comesAgain(index, 1)
        ? texts > 1 || linkCharacters === characters
        : comesAgain(index, 2) && comesAgain(index + 1, 2),
    );
  });
  return repeating.length > 0.3 * records.length;
}

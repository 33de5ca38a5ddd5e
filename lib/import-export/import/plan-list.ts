import { pageKey } from '@/lib/core/offer';
import { areOneOffer } from '@/lib/core/same-offer';
import type { Watch } from '@/lib/core/watch';
import { MOST_OWN_FIELDS } from '@/lib/storage/own-fields';
import { findWatchByUrl, listWatches, watchesAt } from '@/lib/storage/watches';
import { Refused } from '../problem';
import { ListReader } from './list-reader';
import { type Choices, type Plan, type Skipped, skippedFor, type Understood } from './plan';
import type { Sheet } from './sheet';

const LONGEST_EXAMPLE = 120;

/** A row that names an exact offer doubles only that one. A bare address doubles any watch of its page. */
async function isWatched(watch: Watch): Promise<boolean> {
  const namesOffer = watch.pageName !== null || watch.sku !== null;
  // A picked price's row is written as its variant.
  const isSame = (own: Watch): boolean => areOneOffer(own, watch) || (own.pick !== null && own.name === watch.name);
  if (namesOffer) return (await watchesAt(watch.url)).some(isSame);
  return (await findWatchByUrl(watch.url)) !== undefined;
}

function columnsOf({ headings }: Sheet, { examples, meanings }: ListReader): Understood['columns'] {
  return headings.map((heading, position) => ({
    heading: heading.slice(0, LONGEST_EXAMPLE),
    example: examples[position]?.slice(0, LONGEST_EXAMPLE) ?? '',
    meaning: meanings[position] ?? null,
  }));
}

export async function planList(sheet: Sheet, choices: Choices, now: number): Promise<Plan> {
  const reader = new ListReader(sheet, choices);
  const { meanings, questions } = reader;
  const urlAt = meanings.indexOf('url');
  if ((urlAt < 0 && !choices.meanings) || sheet.rows.length === 0) throw new Refused('importNoAddresses');

  const watchedPages = new Set((await listWatches()).map(({ url }) => pageKey(url)));
  const watches: Plan['incoming']['watches'] = [];
  const [skipped, withoutTarget]: [Skipped[], Skipped[]] = [[], []];
  const rowOfOffer = new Map<string, number>();
  for (const [index, { number, cells }] of sheet.rows.entries()) {
    try {
      // The newest watch is listed first, so this keeps the file's order.
      const { watch, remark } = reader.read(cells, now - index);
      const earlier = rowOfOffer.get(watch.offerKey);
      if (earlier) throw new Refused('skipRepeated', earlier);
      if (watchedPages.has(pageKey(watch.url)) && (await isWatched(watch))) throw new Refused('skipWatched');
      rowOfOffer.set(watch.offerKey, number);
      watches.push({ watch, history: [] });
      if (remark) withoutTarget.push({ row: number, text: watch.name, problem: remark });
    } catch (error) {
      skipped.push(skippedFor(error, number, cells[urlAt] || cells.filter(Boolean).join(', ')));
    }
  }
  const { notice, tabs } = sheet;
  const understood = { columns: columnsOf(sheet, reader), questions, withoutTarget, notice, tabs };
  const fields = new Set(watches.flatMap(({ watch }) => Object.keys(watch.custom)));
  const settings = { customFields: [...fields].slice(0, MOST_OWN_FIELDS).map((name) => ({ name, description: '' })) };
  return { kind: 'list', incoming: { watches, settings }, skipped, understood };
}

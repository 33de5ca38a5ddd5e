import { sameMoney } from '../money/money';
import { recognise } from './recognise';
import type { KnownRow } from './row';
import type { WholeList } from './watch';

const lastRunOf = ({ watch }: WholeList): number => watch.lastRun?.at ?? -1;

/** Both histories in order of time. A second baseline is dropped where it says nothing new. */
function mergedHistory(a: KnownRow, b: KnownRow): KnownRow['history'] {
  const events = [...new Map([...b.history, ...a.history].map((event) => [event.at, event])).values()];
  return events
    .sort((x, y) => x.at - y.at)
    .map((event, index) => (index > 0 && event.kind === 'first' ? { ...event, kind: 'repriced' as const } : event))
    .filter((event, index, all) => event.kind !== 'repriced' || !sameMoney(event.price, all[index - 1]?.price ?? null));
}

/** Two records of one list as one. The one with the later run says how the list stands, and `own` keeps its preferences. */
export function mergedList(own: WholeList, incoming: WholeList): WholeList {
  const [later, earlier] = lastRunOf(incoming) > lastRunOf(own) ? [incoming, own] : [own, incoming];
  const { id: listId, createdAt } = own.watch;
  const twins = recognise(later.rows, earlier.rows);
  const matched = new Set(twins);
  const firstFreeId = later.rows.reduce((next, { id }) => Math.max(next, id + 1), 0);
  const rows = [
    ...later.rows.map((row, index) => ({ ...row, history: mergedHistory(row, twins[index] ?? row) })),
    // The later record never saw them, so their leaving is no news.
    ...earlier.rows
      .filter((row) => !matched.has(row))
      .map((row, index) => ({ ...row, id: firstFreeId + index, state: 'gone' as const })),
  ];
  return {
    watch: { ...own.watch, lastRun: later.watch.lastRun, createdAt: Math.min(createdAt, incoming.watch.createdAt) },
    rows: rows.map((row) => ({ ...row, listId })),
    levels: [...earlier.levels, ...later.levels].map((level) => ({ ...level, listId })),
  };
}

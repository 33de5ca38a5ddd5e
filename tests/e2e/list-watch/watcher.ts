import { changesIn } from '@/lib/core/list-watch/row';
import { click, see, until } from '../support/ui';

export function backstageOf(rig) {
  return rig.module('tests/e2e/list-watch/backstage.ts');
}

/** One list watch, from the outside. */
export function watcherOf(stage, id) {
  const when = (isSo) =>
    until(async () => {
      const watch = await stage.getListWatch(id);
      if (isSo(watch)) return watch;
      throw new Error(`Its last outcome is ${watch.lastCheck?.outcome}.`);
    }, String(isSo));
  return {
    id,
    when,
    /** Returns the check's outcome. */
    async check() {
      await stage.askLists('checkList', { id });
      return (await when((watch) => watch.requestedAt === null)).lastCheck.outcome;
    },
    changes: async () =>
      changesIn(await stage.rowsOf(id))
        .map(({ kind, row }) => `${kind} ${row.name}`)
        .sort(),
    alerts: async () => (await stage.listAlerts()).filter(({ route }) => route === `#/lists/${id}`),
  };
}

/** Clicks "Watch this list" in the real popup, and closes the list's tab. */
export async function watchList(rig, url, firstRow) {
  const stage = await backstageOf(rig);
  await rig.acceptPrompt(url);
  const tab = await rig.visit(url);
  await see(tab, firstRow);
  const popup = await rig.popup(tab);
  await see(popup, 'Watch this list');
  await click(popup, 'Watch this list');
  await see(popup, 'Watching this list');
  const [{ id }] = await stage.listWatchesAt(url);
  const watcher = watcherOf(stage, id);
  await watcher.when(({ allowed }) => allowed);
  await tab.close();
  return watcher;
}

const NAMES =
  'Arc Globe Harbour Juniper Kiln Lantern Meadow Nimbus Orchard Pebble Quill Ridge Slate Tide Umber Vale Willow Yarrow Zephyr Aspen Birch Cedar Dune Ember';

export function lamps(count) {
  return NAMES.split(' ')
    .slice(0, count)
    .map((name, n) => ({ name: `${name} Lamp`, price: `${40 + 3 * n}.00` }));
}

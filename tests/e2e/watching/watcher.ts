import { toNumber } from '@/lib/core/money/money';
import { until } from '../support/ui';

/** A check may wait its turn for a tab behind many others. */
const CHECK_PATIENCE_MS = 120_000;

/** The extension as its own pages see it. */
export function backstageOf(rig) {
  return rig.module('tests/e2e/watching/backstage.ts');
}

/** One watch, from the outside. */
export function watcherOf(stage, id) {
  const when = (isSo) => {
    let seen = null;
    const attempt = async () => {
      const watch = await stage.changedWatch(id, seen);
      if (isSo(watch)) return watch;
      seen = JSON.stringify(watch);
      throw new Error(`It is ${watch.check.state}, and its last outcome ${watch.lastCheck?.outcome}.`);
    };
    return until(attempt, String(isSo), CHECK_PATIENCE_MS);
  };
  const request = () => stage.ask('checkNow', { ids: [id] });
  const checked = () => when((watch) => watch.requestedAt === null);
  return {
    id,
    when,
    request,
    checked,
    check: () => request().then(checked),
    history: async () => (await stage.historyOf(id)).map(({ price }) => price && toNumber(price)),
    alerts: async () => (await stage.listAlerts()).filter(({ watchId }) => watchId === id),
  };
}

/** Watches a page whose site is allowed, closes its tab, and waits for the first check. */
export async function startWatching(stage, url, choose) {
  const watcher = watcherOf(stage, (await stage.watch(url, choose)).id);
  const { check } = await watcher.when(({ check, choice }) => check.state !== 'starting' || choice === 'unknown');
  return { ...watcher, method: check.via };
}

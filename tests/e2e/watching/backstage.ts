// Runs in a page of the extension, and asks of the worker what the popup and the dashboard do.

import { inject } from '@/lib/browser/page-script';
import { db } from '@/lib/storage/database';
import { knowledgeFor } from '@/lib/storage/knowledge';
import { observe } from '@/lib/storage/live';
import { getWatch, updateWatches } from '@/lib/storage/watches';
import { askWatching } from '@/lib/tracking/client';

export { listActivity } from '@/lib/storage/activity';
export { listAlerts } from '@/lib/storage/alerts';
export { checkProgress } from '@/lib/storage/check-requests';
export { historyOf } from '@/lib/storage/history';
export { listPaces } from '@/lib/storage/sites';
export { findWatchByUrl, getWatch, listWatches } from '@/lib/storage/watches';
export { askWatching as ask };

/** The watch, once it differs from the one that was last seen, or after a few seconds. */
export function changedWatch(id, seen) {
  const { promise, resolve, reject } = Promise.withResolvers();
  const onValue = (watch) => JSON.stringify(watch) !== seen && resolve(watch);
  const stop = observe(() => getWatch(id), onValue, reject);
  const timer = setTimeout(() => resolve(getWatch(id)), 3000);
  return promise.finally(() => [stop(), clearTimeout(timer)]);
}

export const setLastCheck = (ids, lastCheck) => updateWatches(ids, () => ({ lastCheck }));
/** Of every table but that of settings and flags. */
export const storedRows = async () =>
  (await Promise.all(db.tables.filter(({ name }) => name !== 'values').map((table) => table.toArray()))).flat();
export const tabs = () => chrome.tabs.query({});
export const activate = (tabId) => chrome.tabs.update(tabId, { active: true });
export const close = (tabId) => chrome.tabs.remove(tabId);
export const badge = () => chrome.action.getBadgeText({});
export const alarm = (name) => chrome.alarms.get(name);
export const revoke = (origin) => chrome.permissions.remove({ origins: [`${origin}/*`] });

async function loaded(tabId) {
  while ((await chrome.tabs.get(tabId)).status !== 'complete') await new Promise((resolve) => setTimeout(resolve, 50));
}

/** Reads the open tab of an address, as a click does. */
export async function read(url) {
  const [{ id }] = await chrome.tabs.query({ url });
  await inject(id, 'reader')('read', await knowledgeFor(url));
}

/** Reads a page in a tab, closes the tab, and watches what was read. `choose` is a selector to click first. */
export async function watch(url, choose) {
  const { id: tabId } = await chrome.tabs.create({ url, active: false });
  await loaded(tabId);
  if (choose) {
    const func = (selector) => {
      const control = document.querySelector(selector);
      if (control.localName === 'option') {
        control.selected = true;
        control.parentElement.dispatchEvent(new Event('change', { bubbles: true }));
      } else control.click();
    };
    await chrome.scripting.executeScript({ target: { tabId }, func, args: [choose] });
    // For the page's answer, or a link's page.
    await new Promise((resolve) => setTimeout(resolve, 500));
    await loaded(tabId);
  }
  const { reading } = await inject(tabId, 'reader')('read', await knowledgeFor(url));
  await close(tabId);
  // A script's click is no user's, as far as the page can tell.
  return askWatching('watch', { reading: { ...reading, wasTouched: Boolean(choose) }, pick: null });
}

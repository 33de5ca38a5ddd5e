import { browser } from 'wxt/browser';
import { coalesced } from '@/lib/core/coalesce';
import { MINUTE, SECOND, sleep } from '@/lib/core/time';
import { getAlert, listAlerts, updateAlerts } from '@/lib/storage/alerts';
import { atomically } from '@/lib/storage/database';
import { updateBadge } from './badge';
import { type Message, messageFor } from './message';
import { noteTold, planFor, wakeFor } from './outlet';
import { thumbnailOf } from './picture';

const DESKTOP = 'desktop';

/** Firefox may show none of several notifications that come at once. */
const GAP = SECOND;

const ownIcon = (): string => browser.runtime.getURL('/icon/128.png');

async function show({ id, title, text, image, items }: Message): Promise<void> {
  // One that is showing already was made by a worker that died before it could note that.
  if (id in (await browser.notifications.getAll())) return;
  const iconUrl = (image && (await thumbnailOf(image))) || ownIcon();
  const message = items.length > 0 ? items.map((item) => item.text).join('\n') : text;
  await browser.notifications.create(id, { type: 'basic', iconUrl, title, message });
}

/** Shows what is due, each alert once, and leaves an alarm for the rest. */
export const notifyDesktop = coalesced(async () => {
  // One that the user has seen in the dashboard meanwhile is no news.
  const waiting = (await listAlerts()).filter(({ notified, seen }) => !notified && !seen).reverse();
  const { batches, wakeAt } = await planFor(DESKTOP, waiting, Date.now());
  if (batches.length > 0) await wakeFor(DESKTOP, Date.now() + MINUTE);
  for (const batch of batches) {
    await show(messageFor(batch, Date.now()));
    await atomically(async () => {
      await updateAlerts(batch.alerts, () => ({ notified: true }));
      await noteTold(DESKTOP, batch);
    });
    await sleep(GAP);
  }
  await wakeFor(DESKTOP, wakeAt);
});

/** Answers something that the user has just done outside Pricemark's own pages. A click opens this route. */
export async function notifyNow(route: `#/${string}`, title: string, message: string): Promise<void> {
  await browser.notifications.create(route, { type: 'basic', iconUrl: ownIcon(), title, message });
}

/** Opens what a notification is about: a shop's page, or the dashboard for a summary or a basket. */
export async function openNotification(id: string): Promise<void> {
  const alert = await getAlert(id);
  await browser.notifications.clear(id);
  if (alert) await updateAlerts([alert], () => ({ seen: true })).then(updateBadge);
  const route = id.startsWith('#/') ? id : (alert?.route ?? '#/alerts');
  const url = alert?.url && !alert.route ? alert.url : `${browser.runtime.getURL('/')}dashboard.html${route}`;
  // The browser can be running with no window open.
  const tab = await browser.tabs.create({ url }).catch(() => null);
  await (tab ? browser.windows.update(tab.windowId, { focused: true }) : browser.windows.create({ url }));
}

export async function clearNotifications(): Promise<void> {
  await Promise.all(Object.keys(await browser.notifications.getAll()).map((id) => browser.notifications.clear(id)));
}

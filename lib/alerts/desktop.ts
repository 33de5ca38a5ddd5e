import { browser } from 'wxt/browser';
import { coalesced } from '@/lib/core/coalesce';
import { countUnseenAlerts, getAlert, listAlerts, updateAlert } from '@/lib/storage/alerts';
import { getWatch } from '@/lib/storage/watches';
import { type AlertText, describeAlert } from './wording';

const BADGE_COLOUR = '#0b6b66';

async function show(id: string, text: AlertText): Promise<void> {
  await browser.notifications.create(id, { type: 'basic', iconUrl: browser.runtime.getURL('/icon/128.png'), ...text });
}

/** Shows each new alert once, and the count of unseen ones on the toolbar icon. */
export const updateDesktop = coalesced(async () => {
  const unseen = await countUnseenAlerts();
  await browser.action.setBadgeBackgroundColor({ color: BADGE_COLOUR });
  await browser.action.setBadgeText({ text: unseen > 99 ? '99+' : String(unseen || '') });

  const fresh = (await listAlerts()).filter((alert) => !alert.notified).reverse();
  if (fresh.length === 0) return;
  // One that is showing already was made by a worker that died before it could note that.
  const showing = await browser.notifications.getAll();
  for (const alert of fresh) {
    if (!(alert.id in showing)) await show(alert.id, describeAlert(alert));
    await updateAlert(alert.id, () => ({ notified: true }));
  }
});

/** Opens the product of a notification, whose id is an alert's or a watch's. */
export async function openNotification(id: string): Promise<void> {
  const subject = (await getAlert(id)) ?? (await getWatch(id));
  await browser.notifications.clear(id);
  if (!subject?.url) return;
  await updateAlert(id, () => ({ seen: true }));
  await updateDesktop();
  // The browser can be running with no window open.
  const tab = await browser.tabs.create({ url: subject.url }).catch(() => null);
  await (tab ? browser.windows.update(tab.windowId, { focused: true }) : browser.windows.create({ url: subject.url }));
}

export async function clearNotifications(): Promise<void> {
  await Promise.all(Object.keys(await browser.notifications.getAll()).map((id) => browser.notifications.clear(id)));
}

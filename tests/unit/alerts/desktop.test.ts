import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { browser } from 'wxt/browser';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { openNotification, updateDesktop } from '@/lib/alerts/desktop';
import { countUnseenAlerts, listAlerts } from '@/lib/storage/alerts';
import { db } from '@/lib/storage/database';
import { watching } from '../tracking/scene';

beforeEach(async () => {
  vi.restoreAllMocks();
  fakeBrowser.reset();
  vi.spyOn(browser.i18n, 'getMessage').mockImplementation((key) => key);
  for (const name of ['setBadgeText', 'setBadgeBackgroundColor']) vi.spyOn(browser.action, name).mockResolvedValue();
  await (await watching(50)).prices(40);
});

test('an alert shows once, even if the worker dies right after showing it, or the user dismisses it', async () => {
  const create = vi.spyOn(browser.notifications, 'create');
  vi.spyOn(db.alerts, 'where').mockImplementationOnce(() => {
    throw new Error('Stopped');
  });
  await expect(updateDesktop()).rejects.toThrow('Stopped');
  await Promise.all([updateDesktop(), updateDesktop()]);
  await browser.notifications.clear((await listAlerts())[0].id);
  await updateDesktop();
  expect(create).toHaveBeenCalledOnce();
});

test('a click on a notification opens the product and counts as seen', async () => {
  const open = vi.spyOn(browser.tabs, 'create').mockResolvedValue({ windowId: 1 });
  vi.spyOn(browser.windows, 'update').mockResolvedValue({});
  await openNotification((await listAlerts())[0].id);
  expect([open.mock.calls, await countUnseenAlerts()]).toEqual([[[{ url: 'https://lamps.test/arc' }]], 0]);
});

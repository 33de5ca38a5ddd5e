import { expect, test, vi } from 'vitest';
import { browser } from 'wxt/browser';
import { noteChecks } from '@/lib/alerts/announce';
import { notifyDesktop, openNotification } from '@/lib/alerts/desktop';
import { countUnseenAlerts, listAlerts } from '@/lib/storage/alerts';
import { db } from '@/lib/storage/database';
import { raise, useAlerts } from './support';

vi.mock('@/lib/core/time', async (original) => ({ ...(await original()), sleep: async () => {} }));
useAlerts();

test('an alert shows once, even if the worker dies right after showing it, or the user dismisses it', async () => {
  await raise();
  const create = vi.spyOn(browser.notifications, 'create');
  vi.spyOn(db.alerts, 'where').mockImplementationOnce(() => {
    throw new Error('Stopped');
  });
  await expect(notifyDesktop()).rejects.toThrow('Stopped');
  await Promise.all([notifyDesktop(), notifyDesktop()]);
  await browser.notifications.clear((await listAlerts())[0].id);
  await notifyDesktop();
  expect(create).toHaveBeenCalledOnce();
});

test('each round gives three notifications, and a summary when it ends', async () => {
  const create = vi.spyOn(browser.notifications, 'create');
  for (const count of [2, 12]) {
    await noteChecks(true);
    for (let number = 0; number < count; number++) await raise({ name: `Lamp ${number}` }).then(notifyDesktop);
    await noteChecks(false).then(notifyDesktop);
  }
  const titles = create.mock.calls.map(([, { title }]) => title.replace('Price drop: ', ''));
  expect(titles).toEqual(['Lamp 0', 'Lamp 1', 'Lamp 0', 'Lamp 1', 'Lamp 2', '9 price alerts']);
});

test('a click opens the product and counts as seen; a basket’s or a summary’s opens the dashboard', async () => {
  const open = vi.spyOn(browser.tabs, 'create').mockResolvedValue({ windowId: 1 });
  vi.spyOn(browser.windows, 'update').mockResolvedValue({});
  await raise({ kind: 'basket', route: '#/baskets/pc' });
  await raise();
  for (const { id } of [...(await listAlerts()), { id: 'summary-1' }]) await openNotification(id);
  const opened = open.mock.calls.map(([{ url }]) => url.replace(/.*dashboard.html/, ''));
  expect([opened, await countUnseenAlerts()]).toEqual([['https://lamps.test/arc', '#/baskets/pc', '#/alerts'], 0]);
});

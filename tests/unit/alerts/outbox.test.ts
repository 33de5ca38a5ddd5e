import { expect, test, vi } from 'vitest';
import { browser } from 'wxt/browser';
import { alertHandlers } from '@/lib/alerts/handlers';
import { deliverAlerts } from '@/lib/alerts/outbox';
import { DAY, HOUR, MINUTE, SECOND } from '@/lib/core/time';
import { listAlerts } from '@/lib/storage/alerts';
import { getChannel } from '@/lib/storage/channels';
import { round } from '@/lib/storage/round';
import { settings } from '@/lib/storage/settings';
import { raise, useAlerts } from './support';

vi.mock('@/lib/core/time', async (original) => ({ ...(await original()), sleep: async () => {} }));

const world = useAlerts();
const deliveries = async () => (await listAlerts()).flatMap((alert) => alert.deliveries);
const after = (time) => {
  vi.setSystemTime(Date.now() + time);
  return deliverAlerts();
};

async function replying(kind, ...replies) {
  await world.add(kind);
  world.services.script.push(...replies);
  await raise();
  await deliverAlerts();
}

test('a webhook that acts and then redirects gets the alert once, and the redirect is not followed', async () => {
  await replying('webhook', [302, '', { Location: '/echo' }]);
  await after(DAY);
  expect([world.services.requests, await deliveries()]).toMatchObject([1, [{ state: 'redirected', error: null }]]);
});

test.each([301, 400, 401, 403, 404, 410, 413])('a %i is final until the user asks again', async (status) => {
  await replying('discord', [status, {}]);
  await after(DAY);
  expect([world.services.requests, await deliveries()]).toMatchObject([1, [{ state: 'failed' }]]);
  expect(await browser.alarms.getAll()).toEqual([]);
  expect((await getChannel('discord')).problem).toMatch(/^(?!.*s3cret).+Check/);

  await alertHandlers.retryDeliveries.run(null);
  expect(await deliveries()).toMatchObject([{ state: 'sent', error: null }]);
  expect(world.services.got.discord[0].content).toContain('Pricemark saw this on');
});

test.each([
  ['testChannel', 'discord'],
  ['retryDeliveries', null],
])('a deleted Discord webhook gets no later alert, until %s', async (request, input) => {
  await replying('discord', [404, { code: 10015 }]);
  await raise();
  await deliverAlerts();
  expect(world.services.requests).toBe(1);
  expect(await deliveries()).toMatchObject(Array(2).fill({ state: 'failed', error: expect.stringContaining('404') }));

  await alertHandlers[request].run(input);
  await raise({ name: 'Kettle' });
  await deliverAlerts();
  expect(world.services.got.discord.at(-1).content).toContain('Kettle');
});

test.each([
  ['slack', () => [429, 'rate_limited', { 'Retry-After': '7200' }]],
  ['webhook', () => [503, '', { 'Retry-After': new Date(Date.now() + 2 * HOUR).toUTCString() }]],
  ['telegram', () => [429, { ok: false, parameters: { retry_after: 7200 } }]],
])('the wait that %s asks for holds for new alerts and for "Try again now"', async (kind, reply) => {
  await replying(kind, reply());
  await raise();
  await after(2 * HOUR - SECOND);
  await alertHandlers.retryDeliveries.run(null);
  expect(world.services.requests).toBe(1);
  await after(SECOND);
  expect(world.services.got[kind]).toHaveLength(2);
});

test('a server that is down is asked once a retry, ever more rarely, and given up after a week', async () => {
  await world.add('slack');
  world.services.script.push(...Array(100).fill([500, '']));
  for (let count = 0; count < 3; count++) await raise();
  await deliverAlerts();
  const waits = [];
  const nextAlarm = () => browser.alarms.get('alerts slack');
  for (let alarm = await nextAlarm(); alarm; alarm = await nextAlarm()) {
    waits.push((alarm.scheduledTime - Date.now()) / MINUTE);
    await after(alarm.scheduledTime - Date.now());
  }
  expect(waits.slice(0, 11)).toEqual([1, 2, 4, 8, 16, 32, 64, 128, 256, 360, 360]);
  expect(world.services.requests).toBe(waits.length + 1);
  expect(await deliveries()).toMatchObject(Array(3).fill({ state: 'failed', error: expect.stringContaining('500') }));
});

test('an alert that a webhook chokes on holds up no other', async () => {
  await replying('webhook', [500, '']);
  await raise({ name: 'Kettle' });
  await deliverAlerts();
  expect(world.services.got.webhook.map(({ name }) => name)).toEqual(['Kettle', 'Arc Lamp']);
});

test('200 drops in a round are four messages to a person, and 200 to a program', async () => {
  await Promise.all([world.add('telegram'), world.add('webhook'), round.update({ isUnderWay: true })]);
  for (let count = 0; count < 200; count++) {
    await raise({ name: `Lamp ${count}` });
    if (count < 5 || count % 50 === 0) await deliverAlerts();
  }
  expect(world.services.got.telegram).toHaveLength(3);
  await round.update({ isUnderWay: false });
  await deliverAlerts();
  expect(world.services.got.telegram).toHaveLength(4);
  expect(world.services.got.telegram[3].text).toMatch(
    /^197 price alerts\n.+\$48.00, down 25% · Price drop: Lamp 3\nhttps/s,
  );
  expect(new Set(world.services.got.webhook.map(({ id }) => id)).size).toBe(200);
});

test('a round that outlasts its first summary gives no more single alerts', async () => {
  await Promise.all([world.add('telegram'), round.update({ isUnderWay: true })]);
  for (let minute = 0; minute < 40; minute++) await raise().then(() => after(MINUTE));
  await round.update({ isUnderWay: false });
  await deliverAlerts();
  const titles = world.services.got.telegram.map(({ text }) => text.split('\n')[0]);
  expect(titles).toEqual([...Array(3).fill('Price drop: Arc Lamp'), '30 price alerts', '7 price alerts']);
});

test('quiet hours hold a person’s channel and not a program’s', async () => {
  await Promise.all([world.add('slack'), settings.update({ quietHours: { from: '11:00', to: '13:00' } })]);
  await replying('webhook');
  const { slack, webhook } = world.services.got;
  expect([slack.length, webhook.length]).toEqual([0, 1]);
  await after((await browser.alarms.get('alerts slack')).scheduledTime - Date.now());
  expect([slack.length, new Date().getHours()]).toEqual([1, 13]);
});

test('nothing is sent without permission, nor for a channel that has been removed', async () => {
  browser.permissions.contains.mockResolvedValue(false);
  await replying('slack');
  expect(await deliveries()).toMatchObject([{ state: 'pending', error: expect.stringContaining('not allowed') }]);
  await alertHandlers.removeChannel.run('slack');
  expect([world.services.requests, await deliveries(), await browser.alarms.getAll()]).toEqual([0, [], []]);
});

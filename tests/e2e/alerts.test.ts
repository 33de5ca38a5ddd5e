import { beforeAll, expect, test } from 'vitest';
import { ChatServices, PATHS } from '@/tests/shop/chat-services';
import { axeViolations, click, fill, NO_TOOLBAR, see, textOf, useRig } from './support';
import { backstageOf, startWatching } from './watching/watcher';

const rig = useRig(NO_TOOLBAR);
const services = new ChatServices();
const CHAT = 'http://chat.test';
const SHOPS = ['a', 'b', 'c', 'd', 'e'].map((name) => `${name}.test`);
let [stage, alerts, page] = [null, null, null];

beforeAll(async () => {
  for (const path of Object.values(PATHS)) rig.shop('chat.test').route(path, services.answer);
  await rig.grant(...SHOPS.map((host) => `http://${host}/`));
  await rig.acceptPrompt(CHAT);
  [stage, alerts] = [await backstageOf(rig), await rig.module('tests/e2e/support/alerts.ts')];
  page = await rig.open('dashboard.html#/settings');
});

const inRow = (name, button) => page.locator(`li[aria-label="${name}"] ::-p-text(${button})`).click();

async function add(kind, label, address) {
  await click(page, `Add ${kind}`);
  await fill(page, label, address);
  await click(page, 'Save');
  await page.waitForSelector('dialog', { hidden: true });
}

test('channels are added and tested in Settings, which shows none of their secrets', async () => {
  await click(page, 'Add Discord');
  await fill(page, 'Webhook address', 'https://discord.com/channels/1/2');
  await click(page, 'Save');
  await see(page, "Paste the webhook's whole URL");
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('Escape');

  await add('Discord', 'Webhook address', CHAT + PATHS.discord);
  await add('Slack', 'Webhook address', CHAT + PATHS.slack);
  await add('Telegram', 'Bot token', `${CHAT}/bot123:s3cret`);
  await add('Webhook', 'Webhook address', `http://me:sésame@chat.test${PATHS.webhook}`);
  await inRow('Telegram', 'Send a test');
  await see(page, 'The test was sent.');
  expect(services.got.telegram.splice(0)).toMatchObject([{ chat_id: '42' }]);

  services.script.push([302, '', { Location: 'http://elsewhere.test/' }]);
  await inRow('Webhook', 'Send a test');
  await see(page, 'answered with a redirect');
  expect(rig.shop('chat.test').requests.at(-1).headers.authorization).toBe(
    `Basic ${Buffer.from('me:sésame').toString('base64')}`,
  );
  await see(page, 'chat.test Receives your alerts');
  expect(await page.content()).not.toMatch(/s3cret|same/);
  expect(await axeViolations(page)).toEqual([]);

  await inRow('Slack', 'Remove');
  await click(page, 'Undo');
  await expect.poll(alerts.listChannels).toHaveLength(4);
});

test('a round with five drops gives a person three and a summary, and the webhook all five', async () => {
  const lamps = SHOPS.map((host) => rig.shop(host).product());
  await Promise.all(lamps.map(({ url }) => startWatching(stage, url)));
  for (const lamp of lamps) lamp.price = '48.00';
  await stage.ask('checkNow', { ids: null });

  const { discord, slack, telegram, webhook } = services.got;
  const counts = async () => [await rig.notifications(), discord, slack, telegram, webhook].map(({ length }) => length);
  await expect.poll(counts).toEqual([4, 4, 4, 4, 5]);
  expect(discord[0]).toMatchObject({
    content: expect.stringContaining('That is 25% less, and the lowest price yet.'),
    embeds: [{ thumbnail: { url: expect.stringContaining('arc-lamp.svg') } }],
  });
  expect(telegram[3].text).toMatch(/^2 price alerts\n/);

  await page.goto(rig.urlOf('dashboard.html#/alerts'));
  await see(page, 'Sent to Telegram in a summary');
  expect(await page.$$('.alert img')).toHaveLength(5);
});

test('quiet hours hold an alert back, and a failed delivery outlives the worker and is sent again', async () => {
  const clock = (hours) => new Date(Date.now() + hours * 3_600_000).toTimeString().slice(0, 5);
  await page.goto(rig.urlOf('dashboard.html#/settings'));
  await click(page, 'Quiet hours');
  await see(page, 'Until');
  await stage.ask('saveSettings', { quietHours: { from: clock(-1), to: clock(1) } });
  rig.shop('chat.test').down = true;
  await alerts.raiseDrops([{ name: 'Kettle' }]);
  await page.goto(rig.urlOf('dashboard.html#/alerts'));
  await see(page, /Waiting to be sent to Discord.*Not sent to Webhook yet\. The server could not be reached/);

  await rig.killWorker();
  rig.shop('chat.test').down = false;
  await click(page, 'Try again now');
  await expect.poll(() => [services.got.webhook.length, services.got.discord.length]).toEqual([6, 4]);
  await expect.poll(() => textOf(page)).not.toContain('Not sent');
  await page.goto(rig.urlOf('dashboard.html#/settings'));
  await click(page, 'Quiet hours');
  await expect.poll(() => services.got.discord.at(-1).content).toContain('Kettle');
});

test('the daily digest gathers a day’s alerts into one message', async () => {
  await page.goto(rig.urlOf('dashboard.html#/settings'));
  await click(page, 'Daily digest');
  await see(page, 'Send it at');
  const at = Date.now() - 26 * 3_600_000;
  await alerts.raiseDrops([
    { name: 'Desk', at },
    { name: 'Rug', at },
  ]);
  await expect.poll(() => services.got.telegram.at(-1).text).toMatch(/^Your daily digest: 2 alerts\n.*Desk/s);
});

test('a sold-out product is checked every five minutes at a click', async () => {
  const kettle = rig.shop('a.test').product({ name: 'Kettle', inStock: false });
  const watch = await startWatching(stage, kettle.url);
  await page.goto(rig.urlOf(`dashboard.html#/watch/${watch.id}`));
  await click(page, 'Check every 5 minutes for a day');
  await see(page, 'Checking every 5 minutes until');
  const { lastCheck } = await stage.getWatch(watch.id);
  await expect.poll(async () => (await stage.alarm('checks')).scheduledTime).toBe(lastCheck.at + 5 * 60_000);
});

test('an alert is not taken for seen in a window that the user has left', async () => {
  await page.goto(rig.urlOf('dashboard.html#/alerts'));
  // Headless windows all keep the focus.
  await page.evaluate('document.hasFocus = () => false');
  await alerts.raiseDrops([{ name: 'Toaster' }]);
  await see(page, 'Toaster');
  const isSeen = async () => (await alerts.listAlerts()).find(({ name }) => name === 'Toaster').seen;
  expect(await isSeen()).toBe(false);

  await page.evaluate('delete document.hasFocus; dispatchEvent(new Event("focus"))');
  await expect.poll(isSeen).toBe(true);
});

import { request } from 'node:http';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { click, fill, see, useRig } from '../e2e/support';
import { PASSWORD, startNtfy } from './server';

const rig = useRig();
let [ntfy, stage] = [null, null];

beforeAll(async () => {
  ntfy = await startNtfy();
  rig.web.allow(ntfy.origin);
  await rig.grant(ntfy.origin, 'http://proxy.test/');
  stage = await rig.module('tests/e2e/support/alerts.ts');
  return ntfy.stop;
});
afterEach(() => stage.removeChannels());

const lastDelivery = async () => (await stage.listAlerts())[0].deliveries[0];

test('a protected topic is set up in Settings with a token, and gets the test', async () => {
  const page = await rig.open('dashboard.html#/settings');
  await click(page, 'Add ntfy');
  await fill(page, 'ntfy topic', `${ntfy.origin}/private`);
  await click(page, 'Save');
  await click(page, 'Send a test');
  await see(page, 'did not accept the login (403)');
  await click(page, 'Edit');
  await fill(page, 'Access token (optional)', ntfy.token);
  await click(page, 'Save');
  await page.waitForSelector('dialog', { hidden: true });
  await click(page, 'Send a test');
  await see(page, 'The test was sent.');
  expect(await ntfy.messages('private')).toMatchObject([{ title: 'Price drop: A test from Pricemark' }]);
  await page.close();
});

test.each([
  ['a token', () => ntfy.token, 'sent'],
  ['a token as the password', () => `:${ntfy.token}`, 'sent'],
  ['a password', () => `me:${encodeURIComponent(PASSWORD)}`, 'sent'],
  ['a wrong password', () => 'me:wrong', 'failed'],
])('%s in the address', async (name, login, state) => {
  await stage.addChannel('ntfy', `http://${login()}@${ntfy.host}/private`);
  await stage.raiseDrops([{ name }]);
  expect(await lastDelivery()).toMatchObject({ state, attempts: 1 });
  expect((await ntfy.messages('private')).at(-1).title === `Price drop: ${name}`).toBe(state === 'sent');
});

test('an alert arrives whole, with its link, picture and id, and its name as text', async () => {
  await stage.addChannel('ntfy', `${ntfy.origin}/deals`);
  const [name, image] = ['Lampe „Größe“ 💡 &tags=x&email=a@b.test', rig.shop().product().image];
  await stage.raiseDrops([{ name, image, option: 'L', isLowest: true }]);
  const [message] = await ntfy.messages('deals');
  expect(message).toMatchObject({
    sequence_id: (await stage.listAlerts())[0].id,
    title: `Price drop: ${name} (L)`,
    message: 'Now $48.00 at lamps.test. It was $64.00. That is 25% less, and the lowest price yet.',
    click: 'http://lamps.test/arc',
    attachment: { url: image },
  });
  expect(message).not.toHaveProperty('tags');
});

test('200 drops with very long names are three pushes and a summary', async () => {
  await stage.addChannel('ntfy', `${ntfy.origin}/flood`);
  const long = { name: '語'.repeat(3000), lines: ['語'.repeat(3000)], url: `http://lamps.test/${'a'.repeat(280)}` };
  await stage.raiseDrops(Array(200).fill(long));
  const messages = await ntfy.messages('flood');
  expect(messages.map(({ title }) => title.slice(0, 10))).toEqual([...Array(3).fill('Price drop'), '197 price ']);
  // ntfy makes a file of a message that is too long.
  expect(messages.filter(({ attachment }) => attachment)).toEqual([]);
});

test('a topic with a slash is refused, and nothing reaches the topic before the slash', async () => {
  expect((await stage.addChannel('ntfy', `${ntfy.origin}/home/deals`)).error).toContain('cannot hold a slash');
  expect([await stage.listChannels(), await ntfy.messages('home')]).toEqual([[], []]);
});

test('a server that a proxy puts under a path works', async () => {
  const passOn = (incoming, response) => {
    const { pathname, search } = new URL(incoming.url);
    const options = { method: incoming.method };
    const onward = request(ntfy.origin + pathname.replace('/push', '') + search, options, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode)),
    );
    incoming.pipe(onward);
  };
  rig.shop('proxy.test').route('/push/v1/health', passOn);
  await stage.addChannel('ntfy', rig.shop('proxy.test').route('/push/behind', passOn));
  await stage.raiseDrops([{ name: 'Kettle' }]);
  expect(await ntfy.messages('behind')).toMatchObject([{ title: 'Price drop: Kettle' }]);
});

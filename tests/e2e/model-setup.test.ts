import { expect, it } from 'vitest';
import { installBuiltInModel } from '../shop/built-in-model';
import { fails, passesTest, pointsAt } from '../shop/model-server';
import { axeViolations, click, fill, see, setTheme, textOf, until, useRig } from './support';
import { useModelServer } from './support/model';

const rig = useRig();
const server = useModelServer(rig);

it('sets a server up: says what is wrong, scores the model, and keeps a key to its host', async () => {
  await rig.acceptPrompt(server.baseUrl);
  const dashboard = await rig.open('dashboard.html#/model');
  const type = (name, text) => dashboard.locator(`[name=${name}]`).fill(text);
  const key = () => dashboard.$eval('[type=password]', ({ value }) => value);
  await click(dashboard, 'Test');
  await see(dashboard, 'Enter a web address');
  expect(await textOf(dashboard)).not.toContain('built-in');
  await type('baseUrl', 'http://models.test/v1');
  await click(dashboard, 'Save');
  await see(dashboard, 'Use an https address');

  await type('baseUrl', '127.0.0.1:1');
  await type('key', 'secret');
  await type('baseUrl', 'other.test');
  expect(await key()).toBe('');
  await type('baseUrl', new URL(server.baseUrl).host);
  expect(await key()).toBe('secret');
  await click(dashboard, 'List models');
  await fill(dashboard, 'Models on this server', 'small');

  for (const [reply, button, message] of [
    [fails(401, { message: 'Key revoked' }), 'Save', /Off.*Not saved.*did not accept the API key.*said: Key revoked/],
    [(response) => response.writeHead(403).end(), 'Test', `OLLAMA_ORIGINS to chrome-extension://${rig.extension.id}`],
    [pointsAt({ name: /<h1>/, price: /\d/ }), 'Test', /Not trusted: 0 of 10 right.*missed 10 test pages/],
    [passesTest, 'Test', /Trusted: 10 of 10 right.*Choose Save/],
    [passesTest, 'Save', /On: small.*Trusted: 10 of 10 right/],
  ]) {
    server.script(reply);
    await click(dashboard, button);
    await see(dashboard, message);
  }
  for (const theme of ['light', 'dark']) {
    await setTheme(dashboard, theme);
    expect(await axeViolations(dashboard)).toEqual([]);
  }
  await click(dashboard, 'Turn off');
  await see(dashboard, 'its key is erased');
  await dashboard.close();
});

it("downloads Chrome's built-in model on a click, and reads with it (a stand-in of the documented API)", async () => {
  server.script();
  const worker = await rig.worker();
  await worker.evaluate(installBuiltInModel, 'available');
  const dashboard = await rig.open('dashboard.html#/model');
  await dashboard.evaluateOnNewDocument(installBuiltInModel, 'downloadable');
  await dashboard.reload();
  await click(dashboard, 'Chrome’s built-in model');
  await click(dashboard, 'Download the model');
  await see(dashboard, '0% downloaded');
  await dashboard.evaluate('LanguageModel.reach(0.4)');
  await see(dashboard, '40% downloaded');
  expect(await axeViolations(dashboard)).toEqual([]);
  await dashboard.evaluate('LanguageModel.reach(1)');
  await click(dashboard, 'Save');
  await see(dashboard, /On: Chrome’s built-in model.*Not tested yet/);

  await see(await rig.popup(await rig.visit(rig.shop().product({ name: 'Desk Fan', markup: 'none' }).url)), '$64.00');
  await until(() => worker.evaluate('LanguageModel.asked.some(({ input }) => input.includes("Desk Fan"))'));
  expect(server.requests).toEqual([]);
});

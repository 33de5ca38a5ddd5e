import { expect, it } from 'vitest';
import { see, until, useRig } from '../e2e/support';
import { setUpModel, useModelServer } from '../e2e/support/model';
import { pointsAt } from '../shop/model-server';

const rig = useRig();
const server = useModelServer(rig);

it('learns from a reply that takes 60 s, with the popup closed and no debugger on the worker', async () => {
  await (await setUpModel(rig, server.endpoint)).close();
  const isReplying = new Promise((resolve) => {
    server.script((...exchange) =>
      setTimeout(() => resolve(pointsAt({ name: /<h1>/, price: /^\$64/ })(...exchange)), 60_000),
    );
  });
  const popup = await rig.popup(await rig.visit(rig.shop().product({ markup: 'none' }).url));
  await see(popup, 'Checking with your model');
  await until(() => server.requests.length > 0);
  await popup.close();

  const session = await rig.browser.target().createCDPSession();
  const { targetInfos } = await session.send('Target.getTargets');
  expect(targetInfos.filter(({ type }) => type === 'service_worker')).toMatchObject([{ attached: false }]);
  await isReplying;
  const templates = await rig.module('lib/storage/templates.ts');
  await expect.poll(() => templates.templatesFor('lamps.test')).toMatchObject([{ teacher: 'model', trusted: true }]);
});

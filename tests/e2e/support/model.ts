import type { Page } from 'puppeteer-core';
import { afterAll, beforeAll } from 'vitest';
import type { Endpoint } from '@/lib/core/model';
import { ModelServer } from '@/tests/shop/model-server';
import type { Rig } from './rig';
import { click, see } from './ui';

/** A scripted model server that the rig's browser may reach. */
export function useModelServer(rig: Rig): ModelServer {
  const server = new ModelServer();
  beforeAll(async () => rig.web.allow((await server.start()).baseUrl));
  afterAll(() => server.stop());
  return server;
}

/** Sets a model up through the dashboard, as a user would. */
export async function setUpModel(rig: Rig, { baseUrl, key, name }: Endpoint): Promise<Page> {
  await rig.acceptPrompt(baseUrl);
  const dashboard = await rig.open('dashboard.html#/model');
  await dashboard.locator('[name=baseUrl]').fill(baseUrl);
  await dashboard.locator('[name=key]').fill(key);
  await dashboard.locator('[name=name]').fill(name);
  await click(dashboard, 'Save');
  await see(dashboard, 'The model is on.');
  return dashboard;
}

import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '@/scripts/browser/find';
import { until } from '@/tests/e2e/support/ui';
import { freePort } from '@/tests/shop/free-port';
import { type Database, startPostgres } from './postgres';
import { Program } from './system';

const VERSION = '2.2.1';
/** It takes 600 MB and builds for minutes, so it is kept between runs. */
const FOLDER = join(CACHE, `evershop-${VERSION}`);
const BUILT = join(FOLDER, 'built');
const COMMAND = join(FOLDER, 'node_modules/@evershop/evershop/dist/bin/evershop.js');

export interface Server {
  origin: string;
  admin: { email: string; password: string };
  query: Database['query'];
  stop(): Promise<void>;
}

async function install(evershop: (...args: string[]) => Program): Promise<void> {
  console.error(`Installing EverShop ${VERSION} in ${FOLDER}, which takes a few minutes…`);
  for (const name of ['media', 'public']) mkdirSync(join(FOLDER, name), { recursive: true });
  writeFileSync(join(FOLDER, 'package.json'), '{ "type": "module", "private": true }');
  const packages = [`@evershop/evershop@${VERSION}`, 'concat-stream'];
  await new Program('npm', ['install', '--prefix', FOLDER, '--ignore-scripts', '--no-audit', ...packages]).finished();
  await evershop('build').finished();
  writeFileSync(BUILT, '');
}

/** A real EverShop with an empty database of its own, both on loopback. */
export async function startEverShop(): Promise<Server> {
  const database = await startPostgres();
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const env = {
    PATH: process.env.PATH,
    DB_HOST: '127.0.0.1',
    DB_PORT: String(database.port),
    DB_NAME: 'postgres',
    DB_USER: 'postgres',
    DB_PASSWORD: 'unused',
    PORT: String(port),
    EVERSHOP_HOME_URL: origin,
    JWT_ADMIN_SECRET: randomUUID(),
    JWT_ADMIN_REFRESH_SECRET: randomUUID(),
  };
  const evershop = (...args: string[]): Program =>
    new Program(process.execPath, ['--require', join(import.meta.dirname, 'loopback.cjs'), COMMAND, ...args], {
      cwd: FOLDER,
      env,
    });
  const admin = { email: 'admin@shop.test', password: randomUUID() };
  let shop: Program | undefined;
  const stop = async (): Promise<void> => {
    await shop?.stop('SIGKILL');
    await database.stop();
  };
  try {
    if (!existsSync(BUILT)) await install(evershop);
    shop = evershop('start');
    await until(async () => (await fetch(origin)).ok, 'EverShop', 300_000);
    await evershop('user:create', '--name', 'Admin', '--email', admin.email, '--password', admin.password).finished();
  } catch (cause) {
    await stop();
    throw new Error(`EverShop did not start:\n${shop?.output.slice(-4000) ?? ''}`, { cause });
  }
  return { origin, admin, query: database.query, stop };
}

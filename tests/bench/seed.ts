import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newWatch } from '@/lib/core/new-watch';
import { db } from '@/lib/storage/database';
import { ROOT } from '@/scripts/browser/module';
import { Rig } from '@/tests/e2e/support/rig';

export const USUAL_WATCHES = 200;
export const MANY_WATCHES = 2000;
export const ENTRIES_PER_WATCH = Number(process.env.ENTRIES ?? 500);

const SEEDER = 'tests/bench/made-up-watches.ts';

/** Changes with the seeder, a watch's fields or the tables, any of which makes a kept database out of date. */
function fingerprint(): string {
  const fields = Object.keys(newWatch('http://shop.test', 0));
  const indexes = db.tables.map(({ name, schema }) => [name, schema.indexes.map((index) => index.src)]);
  const shape = JSON.stringify([readFileSync(join(ROOT, SEEDER), 'utf8'), fields, indexes]);
  return createHash('sha1').update(shape).digest('hex').slice(0, 8);
}

const databaseOf = (rig: Rig): string => join(rig.profile, 'Default', 'IndexedDB');

/** Adds the watch "watch-<number>" with a history of any length. */
export async function seeder(rig: Rig): Promise<(number: number, entries: number) => Promise<void>> {
  return (await rig.module<typeof import('./made-up-watches')>(SEEDER)).addMadeUpWatch;
}

async function seed(watches: number, folder: string): Promise<void> {
  console.error(`Seeding ${watches} watches into ${folder}. Later runs reuse it.`);
  const rig = await new Rig().start();
  const draft = mkdtempSync(`${folder}-`);
  try {
    const add = await seeder(rig);
    for (let number = 0; number < watches; number++) await add(number, ENTRIES_PER_WATCH);
    await rig.browser.close();
    cpSync(databaseOf(rig), draft, { recursive: true });
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
    await rig.stop();
  }
}

/** A started browser with its own copy of a database of that many watches. The caller stops it. */
export async function seededRig(watches: number): Promise<Rig> {
  const folder = join(tmpdir(), `pricemark-seed-${watches}x${ENTRIES_PER_WATCH}-${fingerprint()}`);
  if (!existsSync(folder)) await seed(watches, folder);
  const rig = new Rig();
  cpSync(folder, databaseOf(rig), { recursive: true });
  return rig.start();
}

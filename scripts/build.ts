import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserName } from './browser/find';
import { ROOT } from './browser/module';

const SOURCE_FOLDERS = ['components', 'entrypoints', 'lib', 'locales', 'modules', 'public'];
const SOURCE_FILES = ['wxt.config.ts', 'package.json', 'package-lock.json'];

const changedAt = (path: string): number => statSync(path).mtimeMs;

function sources(): string[] {
  const folders = SOURCE_FOLDERS.map((name) => join(ROOT, name)).filter(existsSync);
  const contents = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  return [...folders, ...contents, ...SOURCE_FILES.map((name) => join(ROOT, name))];
}

/** The folder of the shipped build, which is first rebuilt if any source is newer. */
export function builtExtension(browser: BrowserName = 'chrome'): string {
  const folder = join(ROOT, 'dist', `${browser}-mv3`);
  const manifest = join(folder, 'manifest.json');
  if (!existsSync(manifest) || Math.max(...sources().map(changedAt)) > changedAt(manifest)) {
    // Vitest sets NODE_ENV to "test", which would make this a development build.
    const env = { ...process.env, NODE_ENV: 'production' };
    const wxt = join(ROOT, 'node_modules/wxt/bin/wxt.mjs');
    execFileSync(process.execPath, [wxt, 'build', '--browser', browser], { cwd: ROOT, env, encoding: 'utf8' });
  }
  return folder;
}

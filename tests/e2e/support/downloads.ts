import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rig } from './rig';

/**
 * Restarts the browser as one whose user agrees to the `downloads` prompt, which automation cannot click:
 * Chromium asks no second time for a permission that it has on record. Returns the downloads folder.
 */
export async function restartAgreeingToDownloads(rig: Rig): Promise<string> {
  const folder = join(rig.profile, 'Downloads');
  const path = join(rig.profile, 'Default/Preferences');
  await rig.browser.close();
  mkdirSync(folder);
  const preferences = JSON.parse(readFileSync(path, 'utf8'));
  preferences.extensions.settings[rig.extension.id].runtime_granted_permissions = { api: ['downloads'] };
  writeFileSync(path, JSON.stringify({ ...preferences, download: { default_directory: folder } }));
  await rig.restart();
  // The rig's own catching of downloads would ignore the name and the folder that the extension gives.
  await (await rig.browser.target().createCDPSession()).send('Browser.setDownloadBehavior', { behavior: 'default' });
  return folder;
}

/** The files in the backups' folder, with today's date as "today". */
export function backupsIn(downloads: string): string[] {
  const names = readdirSync(join(downloads, 'Pricemark backups'));
  return names.map((name) => name.replace(new Date().toLocaleDateString('sv'), 'today')).sort();
}

/** Makes four earlier weeks' files, as a browser that has been restarted since would find them. Returns their record. */
export function earlierCopies(downloads: string): { at: number; paths: string[] }[] {
  mkdirSync(join(downloads, 'Pricemark backups'), { recursive: true });
  return ['2020-03-01', '2020-03-08', '2020-03-15', '2020-03-22'].map((day) => {
    const path = join(downloads, 'Pricemark backups', `pricemark-backup-${day}.json`);
    writeFileSync(path, '{}');
    return { at: Date.parse(`${day}T12:00`), paths: [path] };
  });
}

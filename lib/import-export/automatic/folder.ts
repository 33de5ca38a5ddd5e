// The backups' folder, inside the browser's downloads folder.
import { browser } from 'wxt/browser';
import { withBlobUrl } from '@/lib/browser/blob-urls';
import { MINUTE, sleep } from '@/lib/core/time';
import { BACKUP_FOLDER } from './plan';

const LONGEST_DOWNLOAD = 5 * MINUTE;
const POLL_MS = 200;

interface Saved {
  id: number;
  path: string;
}

async function finished(id: number): Promise<Saved> {
  for (const deadline = Date.now() + LONGEST_DOWNLOAD; ; ) {
    const [download] = await browser.downloads.search({ id });
    if (download?.state === 'complete') return { id, path: download.filename };
    if (download?.state !== 'in_progress') throw new Error(download?.error ?? 'USER_CANCELED');
    // A browser that asks where to save each file waits for an answer for ever.
    if (Date.now() > deadline) await browser.downloads.cancel(id);
    await sleep(POLL_MS);
  }
}

function download(file: Blob, name: string, conflictAction: 'uniquify' | 'overwrite'): Promise<Saved> {
  const filename = `${BACKUP_FOLDER}/${name}`;
  return withBlobUrl(file, async (url) =>
    finished(await browser.downloads.download({ url, filename, conflictAction, saveAs: false })),
  );
}

/** Returns the file's full path once it is whole on the disk. It replaces no file. */
export async function saveInFolder(file: Blob, name: string): Promise<string> {
  return (await download(file, name, 'uniquify')).path;
}

/**
 * A file can only be removed through its download, which Firefox forgets when it quits, and whose id it then gives
 * to another. So the download is found by its path, or else made anew by saving an empty file in its place.
 */
export async function removeFromFolder(path: string): Promise<void> {
  const [name = '', folder] = path.split(/[/\\]/).reverse();
  // The user chose another place for it.
  if (folder !== BACKUP_FOLDER) return;
  const [known] = await browser.downloads.search({ filename: path, state: 'complete' });
  if (known?.exists === false) return;
  const type = name.endsWith('.json') ? 'application/json' : 'application/octet-stream';
  const { id } = known ?? (await download(new Blob([], { type }), name, 'overwrite'));
  await browser.downloads.removeFile(id);
  await browser.downloads.erase({ id });
}

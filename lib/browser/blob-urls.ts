// Chromium's worker cannot make an address for a blob, so its offscreen document does. Extension messages carry no blobs.
import { expose, wrap } from 'comlink';

const CHANNEL = 'blob-urls';

const blobUrls = {
  create: (blob: Blob): string => URL.createObjectURL(blob),
  revoke: (url: string): void => URL.revokeObjectURL(url),
};

export function serveBlobUrls(): void {
  expose(blobUrls, new BroadcastChannel(CHANNEL));
}

/** Gives a blob an address for as long as `use` runs. */
export async function withBlobUrl<T>(blob: Blob, use: (url: string) => Promise<T>): Promise<T> {
  const channel = new BroadcastChannel(CHANNEL);
  const urls = import.meta.env.FIREFOX ? blobUrls : wrap<typeof blobUrls>(channel);
  const url = await urls.create(blob);
  try {
    return await use(url);
  } finally {
    await urls.revoke(url);
    channel.close();
  }
}

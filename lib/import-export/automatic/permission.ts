import { browser } from 'wxt/browser';

const DOWNLOADS = { permissions: ['downloads' as const] };

/** Call it within a click, before any `await`. */
export function requestDownloads(): Promise<boolean> {
  return browser.permissions.request(DOWNLOADS);
}

export function mayDownload(): Promise<boolean> {
  return browser.permissions.contains(DOWNLOADS);
}

export async function giveBackDownloads(): Promise<void> {
  await browser.permissions.remove(DOWNLOADS);
}

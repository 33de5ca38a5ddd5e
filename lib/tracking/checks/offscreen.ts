import { browser } from 'wxt/browser';
import { type Ask, client } from '@/lib/browser/requests';
import { SECOND } from '@/lib/core/time';
import { fetchedPageHandlers } from './fetched-pages';
import { guardFetches } from './guard';

type Handlers = ReturnType<typeof fetchedPageHandlers>;

/** Opening the document costs more than most checks, and these come in runs. An idle worker lives for 30 seconds. */
const LINGER = 15 * SECOND;

let guarded: Promise<void> | undefined;
let opened: Promise<void> | null = null;
let closed: Promise<void> = Promise.resolve();
let holders = 0;
let closing: ReturnType<typeof setTimeout> | undefined;

/** Frees the document's memory. It also ends the requests of a worker that died. */
export function closeOffscreen(): void {
  if (import.meta.env.FIREFOX || holders > 0) return;
  opened = null;
  closed = browser.offscreen.closeDocument().catch(() => {});
}

/** Closes the document, unless it is needed again soon. */
export function releaseOffscreen(): void {
  clearTimeout(closing);
  closing = setTimeout(closeOffscreen, LINGER);
}

async function open(): Promise<void> {
  await closed;
  await browser.offscreen.createDocument({
    url: '/offscreen.html',
    reasons: ['DOM_PARSER', 'BLOBS'],
    justification: 'Reads the price from a fetched product page, and hands a backup to the downloads folder.',
  });
}

/** The way to a DOM: Firefox's background page has one, and Chromium needs an offscreen document. */
export async function offscreen(): Promise<Ask<Handlers>> {
  clearTimeout(closing);
  guarded ??= guardFetches();
  await guarded;
  if (import.meta.env.FIREFOX) {
    const handlers = fetchedPageHandlers();
    return ((name: 'releasePage', input: string) => handlers[name].run(input, {})) as Ask<Handlers>;
  }
  opened ??= open();
  await opened;
  return client<Handlers>();
}

/** Keeps the document open for work other than checks, which release it when they are done. */
export async function holdingOffscreen<T>(work: () => Promise<T>): Promise<T> {
  holders++;
  try {
    await offscreen();
    return await work();
  } finally {
    holders--;
  }
}

import { type Browser, browser } from 'wxt/browser';
import { handleOf } from '@/lib/core/list-watch/address';
import { runDueChecks } from '../checks/queue';
import { giveBackSites } from '../site-access';
import {
  ALL_PAGES_PORT,
  type ExportEnd,
  type ExportReport,
  type ExportRequest,
  listRequestSchema,
} from './all-pages-port';
import { openExports } from './export-jobs';
import { politeTo } from './polite';
import { readList } from './read';
import { ownRows } from './walk';

type Report = (report: ExportReport) => void;

async function readAll(
  { isPrivate, ...request }: ExportRequest,
  signal: AbortSignal,
  report: Report,
): Promise<ExportEnd> {
  const errand = {
    ...request,
    handles: request.glimpse.rows.map(handleOf),
    isTrusted: !isPrivate,
    via: 'either' as const,
  };
  const { walk } = await readList(errand, politeTo(request.url, signal), (page) =>
    report({ page: { ...page.list, rows: ownRows(page) } }),
  );
  return 'ending' in walk ? walk.ending : walk.failure;
}

/** Queues an export among its site's checks, so that they share one pace. */
function startExport(request: ExportRequest, port: Browser.runtime.Port): void {
  const id = crypto.randomUUID();
  const report: Report = (message) => openExports.has(id) && port.postMessage(message);
  const close = async (): Promise<void> => {
    if (!openExports.delete(id)) return;
    void runDueChecks();
    await giveBackSites([request.url]);
  };
  const finish = (end: ExportEnd): Promise<void> => {
    report({ end });
    return close();
  };
  port.onDisconnect.addListener(close);
  openExports.set(id, {
    id,
    url: request.url,
    due: 0,
    awaitedSince: Date.now(),
    run: async (signal) => finish(await readAll(request, signal, report).catch(() => 'error' as const)),
    putOff: () => finish('blocked'),
  });
  void runDueChecks();
}

/** Answers the page that exports all pages of a list, and no web page. */
export function serveAllPages(port: Browser.runtime.Port): void {
  if (port.name !== ALL_PAGES_PORT) return;
  const isOwnPage = port.sender?.url?.startsWith(browser.runtime.getURL('/'));
  port.onMessage.addListener((message: unknown) => {
    const { data } = listRequestSchema.safeParse(message);
    if (data && isOwnPage) startExport(data, port);
    else port.disconnect();
  });
}

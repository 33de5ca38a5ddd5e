import { useRef, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import type { List } from '@/lib/extract/lists/list';
import {
  ALL_PAGES_PORT,
  type ExportEnd,
  type ExportReport,
  type ExportRequest,
} from '@/lib/tracking/lists/all-pages-port';

export interface AllPages {
  pages: List[];
  /** Null while it is still reading. */
  end: ExportEnd | 'cancelled' | null;
}

/** Has the worker read a list's pages. Null until it is started. Closing the page cancels it. */
export function useAllPages(): [state: AllPages | null, start: (request: ExportRequest) => void, cancel: () => void] {
  const [state, setState] = useState<AllPages | null>(null);
  const port = useRef<ReturnType<typeof browser.runtime.connect>>(null);
  const finish = (end: AllPages['end']): void => {
    port.current?.disconnect();
    setState((before) => before && { ...before, end: before.end ?? end });
  };
  const start = (request: ExportRequest): void => {
    setState({ pages: [], end: null });
    port.current = browser.runtime.connect({ name: ALL_PAGES_PORT });
    port.current.onMessage.addListener((report: ExportReport) => {
      if ('end' in report) finish(report.end);
      else setState((before) => before && { ...before, pages: [...before.pages, report.page] });
    });
    port.current.onDisconnect.addListener(() => finish('error'));
    port.current.postMessage(request);
  };
  return [state, start, () => finish('cancelled')];
}

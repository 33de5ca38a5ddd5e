import { type Browser, browser } from 'wxt/browser';
import { sitePattern } from '@/lib/core/offer';

/** The page's own doing, an ad blocker's or our guard's: no fault of the shop. */
const CALLED_OFF = /abort|blocked/i;

interface Request {
  requestId: string;
  statusCode?: number;
  error?: string;
}

/** The requests that a tab's scripts make of its shop. A price that is still on its way is not to be read yet. */
export class Traffic {
  /** Whether the shop has failed to answer one. */
  hasFailed = false;
  /** Whether it has forbidden one, as its guard against robots may do once, or a members' service does every time. */
  wasForbidden = false;
  private readonly open = new Set<string>();

  constructor(tabId: number, url: string) {
    const filter: Browser.webRequest.RequestFilter = {
      tabId,
      urls: [sitePattern(url)],
      types: ['xmlhttprequest', 'script'],
    };
    browser.webRequest.onSendHeaders.addListener(this.begin, filter);
    for (const event of this.endings) event.addListener(this.end, filter);
  }

  get isBusy(): boolean {
    return this.open.size > 0;
  }

  stop(): void {
    browser.webRequest.onSendHeaders.removeListener(this.begin);
    for (const event of this.endings) event.removeListener(this.end);
  }

  private get endings() {
    const { onCompleted, onErrorOccurred, onBeforeRedirect } = browser.webRequest;
    return [onCompleted, onErrorOccurred, onBeforeRedirect] as (typeof onCompleted)[];
  }

  private readonly begin = ({ requestId }: Request): void => void this.open.add(requestId);

  private readonly end = ({ requestId, statusCode = 0, error }: Request): void => {
    this.open.delete(requestId);
    this.wasForbidden ||= statusCode === 403;
    this.hasFailed ||= statusCode >= 500 || statusCode === 429 || (error !== undefined && !CALLED_OFF.test(error));
  };
}

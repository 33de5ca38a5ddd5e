import { browser } from 'wxt/browser';
import { serve } from '@/lib/browser/requests';
import { onTableChange } from '@/lib/storage/live';
import { forgetLongUnseen } from '@/lib/storage/seen';
import { browsingHandlers } from './handlers';
import { notePageLoad } from './page-load';
import { markFrontTabs } from './toolbar';
import { addLinkMenu, watchLink } from './watch-link';

/** Connects all that happens while the user browses. The worker calls it as it starts. */
export function listenWhileBrowsing(): void {
  serve(browsingHandlers);
  browser.tabs.onUpdated.addListener((_id, { status, url }, tab) => void ((status || url) && notePageLoad(tab)));
  browser.tabs.onActivated.addListener(() => void markFrontTabs());
  onTableChange('watches', markFrontTabs);

  browser.runtime.onInstalled.addListener(addLinkMenu);
  browser.runtime.onStartup.addListener(addLinkMenu);
  browser.contextMenus.onClicked.addListener(({ linkUrl }, tab) => {
    if (linkUrl) void watchLink(linkUrl, tab?.incognito ?? false);
  });
  void forgetLongUnseen(Date.now());
}

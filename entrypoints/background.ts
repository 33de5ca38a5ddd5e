import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { openNotification } from '@/lib/alerts/desktop';
import { alertHandlers } from '@/lib/alerts/handlers';
import { serve } from '@/lib/browser/requests';
import { preloadStrings } from '@/lib/browser/strings';
import { listenWhileBrowsing } from '@/lib/browsing/listen';
import { SECOND } from '@/lib/core/time';
import { backUpIfDue } from '@/lib/import-export/automatic/run';
import { fileHandlers } from '@/lib/import-export/handlers';
import { learningHandlers } from '@/lib/learning/handlers';
import { modelHandlers } from '@/lib/llm/handlers';
import { recordHandlers } from '@/lib/llm/records-handlers';
import { setupHandlers } from '@/lib/llm/setup-handlers';
import { catchUp } from '@/lib/tracking/catch-up';
import { closeOffscreen } from '@/lib/tracking/checks/offscreen';
import { closeLeftoverTabs, handOver } from '@/lib/tracking/checks/own-tabs';
import { noteReading, watchingHandlers } from '@/lib/tracking/handlers';
import { serveAllPages } from '@/lib/tracking/lists/all-pages';
import { listHandlers } from '@/lib/tracking/lists/handlers';
import { noteListVisit } from '@/lib/tracking/lists/visits';

export default defineBackground(() => {
  preloadStrings();
  serve(watchingHandlers);
  serve(alertHandlers);
  serve(listHandlers);
  serve(recordHandlers);
  serve(setupHandlers);
  serve(fileHandlers);
  serve(learningHandlers(noteReading));
  serve(modelHandlers(noteReading));

  browser.runtime.onInstalled.addListener(({ reason }) => {
    if (reason === 'install')
      void browser.tabs.create({ url: `${browser.runtime.getURL('/')}dashboard.html#/welcome` });
  });
  browser.runtime.onConnect.addListener(serveAllPages);
  browser.runtime.onStartup.addListener(catchUp);
  browser.alarms.onAlarm.addListener(catchUp);
  browser.alarms.onAlarm.addListener(backUpIfDue);
  browser.permissions.onAdded.addListener(catchUp);
  browser.permissions.onRemoved.addListener(catchUp);
  browser.notifications.onClicked.addListener(openNotification);
  browser.tabs.onActivated.addListener(({ tabId }) => handOver(tabId));
  browser.tabs.onUpdated.addListener((_id, { status, url }, tab) => void ((status || url) && noteListVisit(tab)));
  listenWhileBrowsing();

  // The last worker may have died at any line. The event that woke this one goes first: it may be the user taking a tab.
  closeOffscreen();
  setTimeout(() => Promise.all([closeLeftoverTabs(), catchUp(), backUpIfDue()]), SECOND);
});

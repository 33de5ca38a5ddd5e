import { type Browser, launch, type Page } from 'puppeteer-core';
import { findBrowser } from '@/scripts/browser/find';
import { builtExtension } from '@/scripts/build';
import { until } from './ui';

const ID = '@pricemark';
const UUID = '6f0c1c52-5d0b-4c5e-9d55-0d6a3b1f7e11';

// Starting processes and drawing frames is much of Firefox's work in a test.
const THRIFTY_PREFERENCES = {
  'ui.prefersReducedMotion': 1,
  'layout.frame_rate': 15,
  'dom.ipc.processPrelaunch.enabled': false,
  'dom.ipc.processCount': 1,
  'dom.ipc.keepProcessesAlive.web': 1,
  'browser.newtab.preload': false,
  'browser.newtabpage.enabled': false,
};

interface Connection {
  send(method: string, parameters: object): Promise<{ result: unknown }>;
}

/** The Firefox build in a headless Firefox with a throwaway profile, whose only way out is the given proxy. */
export async function launchFirefox(proxyPort: number, downloads: string): Promise<Browser> {
  const folder = builtExtension('firefox');
  const browser = await launch({
    browser: 'firefox',
    executablePath: await findBrowser('firefox'),
    timeout: 120_000,
    // Without it, automation reaches neither the extension's pages nor the toolbar.
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: {
      ...THRIFTY_PREFERENCES,
      'extensions.webextensions.uuids': JSON.stringify({ [ID]: UUID }),
      'extensions.webextOptionalPermissionPrompts': false,
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': proxyPort,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': proxyPort,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'dom.security.https_first': false,
      'alerts.useSystemBackend': false,
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
    },
  });
  await browser.installExtension(folder);
  return browser;
}

/** Opens one of the extension's pages in a new tab. */
export async function openInFirefox(browser: Browser, path: string): Promise<Page> {
  const page = await browser.newPage();
  // The page loads, but Firefox never reports that it has.
  page.goto(`moz-extension://${UUID}/${path}`).catch(() => {});
  await until(() => page.evaluate('location.protocol === "moz-extension:" && document.readyState === "complete"'));
  return page;
}

/** Runs a script in the browser's own window, which Puppeteer has no way to name. */
async function inBrowserWindow(browser: Browser, expression: string): Promise<void> {
  const { connection } = browser as unknown as { connection: Connection };
  const tree = await connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
  const [{ context }] = (tree.result as { contexts: [{ context: string }] }).contexts;
  const { result } = await connection.send('script.evaluate', { expression, target: { context }, awaitPromise: true });
  if ((result as { type: string }).type === 'exception') throw new Error(JSON.stringify(result));
}

/** Clicks the toolbar icon, which grants activeTab and opens the real popup. */
export function clickToolbarIcon(browser: Browser): Promise<void> {
  const action = `gUnifiedExtensions.browserActionFor(WebExtensionPolicy.getByID('${ID}'))`;
  return inBrowserWindow(browser, `${action}.triggerAction(window)`);
}

/** A real key press in the popup, or another of the window's frames. Firefox asks for a permission only in answer to real input. */
export function pressEnter(
  browser: Browser,
  frame = "document.querySelector('.webextension-popup-browser')",
): Promise<void> {
  return inBrowserWindow(
    browser,
    `{
      const keyboard = Cc['@mozilla.org/text-input-processor;1'].createInstance(Ci.nsITextInputProcessor);
      const enter = new KeyboardEvent('', { key: 'Enter', code: 'Enter', keyCode: 13 });
      ${frame}.focus();
      keyboard.beginInputTransactionForTests(window);
      keyboard.keydown(enter);
      keyboard.keyup(enter);
    }`,
  );
}

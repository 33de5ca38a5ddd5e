import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Extension, Page, Target, WebWorker } from 'puppeteer-core';
import { loadUnpacked } from '@/scripts/browser/extension';
import { launchHeadless } from '@/scripts/browser/headless';
import { loadModule, type Remote } from '@/scripts/browser/module';
import { builtExtension } from '@/scripts/build';
import type { Shop } from '@/tests/shop/shop';
import { BROWSER_SERVICES, Web } from '@/tests/shop/web';
import { PATIENCE_MS, until } from './ui';

// Chromium's own calls home go to a name that the web ignores, so that no real host needs an exception.
const OWN_SERVICES_ARGS = ['component-updater=url-source', 'gaia-url', 'gcm-checkin-url'].map(
  (flag) => `--${flag}=http://${BROWSER_SERVICES}/`,
);

const NO_SPELL_CHECK = { browser: { enable_spellchecking: false }, spellcheck: { dictionaries: [], dictionary: '' } };

export interface Download {
  name: string;
  bytes: Buffer;
  text: string;
}

/** The shipped build in a headless Chromium with a new profile, and a web of test shops around it. */
export class Rig {
  readonly web = new Web();
  browser!: Browser;
  extension!: Extension;
  private readonly scratch = mkdtempSync(join(tmpdir(), 'pricemark-'));
  readonly profile = join(this.scratch, 'profile');
  private readonly downloads = join(this.scratch, 'downloads');
  private proxyPort = 0;
  private backstagePage: Page | undefined;
  private managerPage: Page | undefined;
  private readonly modules = new Map<string, Promise<unknown>>();

  /** Whether the welcome page opened at the last start. */
  wasWelcomed = false;

  /** An X display to show its windows on, for what only a real window has. */
  display: string | undefined;

  /** Takes further flags for the browser. */
  constructor(private readonly args: string[] = []) {}

  async start(folder?: string): Promise<this> {
    // Otherwise Chromium fetches a dictionary when a test types.
    mkdirSync(join(this.profile, 'Default'), { recursive: true });
    writeFileSync(join(this.profile, 'Default/Preferences'), JSON.stringify(NO_SPELL_CHECK));
    this.proxyPort = await this.web.open();
    await this.launch(folder);
    return this;
  }

  /** Quits the browser and starts it again with the same profile, with the build or another folder's. */
  async restart(folder?: string): Promise<void> {
    await this.browser.close();
    await this.launch(folder);
  }

  async stop(): Promise<void> {
    await this.browser?.close();
    this.web.close();
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 5 });
  }

  /** The shop at a host name, made on first use. */
  shop(host = 'lamps.test'): Shop {
    return this.web.shop(host);
  }

  /** Opens an address in a new tab. */
  async visit(url: string): Promise<Page> {
    const tab = await this.browser.newPage();
    tab.setDefaultTimeout(PATIENCE_MS);
    await tab.goto(url);
    return tab;
  }

  /** Opens one of the extension's pages, such as "dashboard.html#/alerts", in a new tab. */
  open(path: string): Promise<Page> {
    return this.visit(this.urlOf(path));
  }

  /** The real popup, once it has read the page. */
  async popup(tab: Page): Promise<Page> {
    const popup = await this.clickIcon(tab);
    await popup.waitForSelector('main.stack');
    return popup;
  }

  /** Clicks the toolbar icon, which grants activeTab, and returns the real popup as soon as it opens. */
  async clickIcon(tab: Page): Promise<Page> {
    const isPopup = (target: Target): boolean => target.url() === this.urlOf('popup.html');
    const earlier = this.browser.targets().filter(isPopup);
    for (const target of earlier) await (await target.asPage()).close().catch(() => {});
    await tab.bringToFront();
    await this.extension.triggerAction(tab);
    const target = await this.browser.waitForTarget((found) => isPopup(found) && !earlier.includes(found));
    const popup = await target.asPage();
    popup.setDefaultTimeout(PATIENCE_MS);
    return popup;
  }

  /** Makes the extension's next request for these sites succeed with no prompt. Takes addresses or match patterns. */
  async acceptPrompt(...sites: string[]): Promise<void> {
    for (const pattern of sites.map(patternOf))
      await this.manage(`addHostPermission('${this.extension.id}', '${pattern}')`);
  }

  /** Turns on "Allow in Incognito", and waits for the reload that this causes. It closes the extension's pages. */
  async allowInPrivateWindows(): Promise<void> {
    const earlier = this.workerTarget();
    // Outside developer mode, the browser disables an unpacked extension that reloads.
    await this.manage('updateProfileConfiguration({ inDeveloperMode: true })');
    await this.manage(`updateExtensionConfiguration({ extensionId: '${this.extension.id}', incognitoAccess: true })`);
    await until(() => ![undefined, earlier].includes(this.workerTarget()), 'the reloaded service worker');
  }

  async pinIcon(isPinned: boolean): Promise<void> {
    await this.manage(
      `updateExtensionConfiguration({ extensionId: '${this.extension.id}', pinnedToToolbar: ${isPinned} })`,
    );
  }

  /** Gives the extension these sites now, as if it had asked and the user had agreed. */
  async grant(...sites: string[]): Promise<void> {
    await this.acceptPrompt(...sites);
    await (await this.backstage()).evaluate((origins) => chrome.permissions.request({ origins }), sites.map(patternOf));
  }

  /** A background tab with the extension's origin and `chrome` APIs, in which none of its code runs. */
  async backstage(): Promise<Page> {
    if (!this.backstagePage || this.backstagePage.isClosed()) {
      this.modules.clear();
      this.backstagePage = await this.openBehind(this.urlOf('manifest.json'));
    }
    return this.backstagePage;
  }

  /** Runs a module backstage, such as "lib/storage/watches.ts", to arrange or inspect what the extension stores. */
  async module<Module>(path: string): Promise<Remote<Module>> {
    const page = await this.backstage();
    if (!this.modules.has(path)) this.modules.set(path, loadModule(page, path));
    return (await this.modules.get(path)) as Remote<Module>;
  }

  /** The ids of the notifications that are showing. */
  async notifications(): Promise<string[]> {
    return Object.keys(await (await this.backstage()).evaluate(() => chrome.notifications.getAll()));
  }

  /** Wakes the service worker and attaches a debugger, which keeps it alive until `killWorker`. */
  async worker(): Promise<WebWorker> {
    await (await this.backstage()).evaluate(() => void chrome.runtime.sendMessage('afterImport').catch(() => {}));
    return until(() => this.workerTarget()?.worker(), 'the service worker');
  }

  async killWorker(): Promise<void> {
    await (await this.workerTarget()?.worker())?.close();
  }

  /** Does something that saves a file, and returns the file. */
  async download(save: () => Promise<unknown>): Promise<Download> {
    rmSync(this.downloads, { recursive: true, force: true });
    mkdirSync(this.downloads);
    await save();
    const name = await until(() => {
      const names = readdirSync(this.downloads);
      return names.some((name) => /^\.|\.(crdownload|tmp)$/.test(name)) ? undefined : names[0];
    }, 'a download');
    const bytes = readFileSync(join(this.downloads, name));
    return { name, bytes, text: new TextDecoder().decode(bytes) };
  }

  /** The names of the files that the browser has saved. */
  savedFiles(): string[] {
    return existsSync(this.downloads) ? readdirSync(this.downloads) : [];
  }

  urlOf(path: string): string {
    return `chrome-extension://${this.extension.id}/${path}`;
  }

  /** Does what a switch on the browser's extensions page does. */
  private async manage(call: string): Promise<void> {
    // Any of that page's files has its API, and this one has nothing to draw.
    this.managerPage ??= await this.openBehind('chrome://extensions/strings.m.js');
    await this.managerPage.evaluate(`chrome.developerPrivate.${call}`);
  }

  private async openBehind(url: string): Promise<Page> {
    const page = await this.browser.newPage({ background: true });
    await page.goto(url);
    return page;
  }

  private workerTarget(): Target | undefined {
    // A debugger keeps the worker from before a reload on the list.
    return this.browser.targets().findLast((target) => target.url() === this.urlOf('background.js'));
  }

  private async launch(folder = builtExtension()): Promise<void> {
    this.backstagePage = undefined;
    this.managerPage = undefined;
    this.browser = await launchHeadless({
      enableExtensions: true,
      ...(this.display && { headless: false, env: { ...process.env, DISPLAY: this.display } }),
      userDataDir: this.profile,
      defaultViewport: null,
      networkEnabled: false,
      issuesEnabled: false,
      downloadBehavior: { policy: 'allow', downloadPath: this.downloads },
      args: [
        `--proxy-server=127.0.0.1:${this.proxyPort}`,
        '--proxy-bypass-list=<-loopback>',
        // A test shop's certificate is its own.
        '--ignore-certificate-errors',
        '--window-size=1280,900',
        `--load-extension=${folder}`,
        ...OWN_SERVICES_ARGS,
        ...this.args,
      ],
    });
    const loaded = [...(await this.browser.extensions()).values()].find(({ name }) => name === 'Pricemark');
    this.extension = loaded ?? (await loadUnpacked(this.browser, folder));
    await until(() => this.workerTarget(), 'the service worker');
    // The flag installs it anew at each start, and a welcome tab that opened late would close a test's popup.
    if (loaded) await this.closeWelcome();
  }

  /** Left open, it would read the watch list again at every change. */
  private async closeWelcome(): Promise<void> {
    const isWelcome = (target: Target): boolean => target.url() === this.urlOf('dashboard.html#/welcome');
    const welcome = await this.browser.waitForTarget(isWelcome, { timeout: 10_000 }).catch(() => null);
    this.wasWelcomed = welcome !== null;
    if (!welcome) return;
    // Puppeteer's own way to close a page would first let it load.
    const session = await welcome.createCDPSession();
    const { targetId } = (await session.send('Target.getTargetInfo')).targetInfo;
    await session.connection()?.send('Target.closeTarget', { targetId });
  }
}

function patternOf(site: string): string {
  return site.includes('*') ? site : `${new URL(site).protocol}//${new URL(site).hostname}/*`;
}

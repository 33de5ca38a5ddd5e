import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'puppeteer-core';

const MANIFEST = {
  manifest_version: 3,
  name: 'Benchmark',
  version: '1',
  background: { service_worker: 'worker.js' },
  permissions: ['scripting'],
  host_permissions: ['<all_urls>'],
};

/**
 * Installs an extension that injects a script as the popup does, and times an expression after it.
 * Each has a world of its own in the tab, so that none warms another up.
 */
export async function installInjected(browser: Browser, script: string) {
  const folder = mkdtempSync(join(tmpdir(), 'pricemark-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(MANIFEST));
  writeFileSync(join(folder, 'script.js'), script);
  writeFileSync(
    join(folder, 'worker.js'),
    `async function execute(what) {
      const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
      const start = performance.now();
      const [{ result }] = await chrome.scripting.executeScript({ target: { tabId: tab.id }, ...what });
      return { result, ms: performance.now() - start };
    }`,
  );
  const { id } = await browser.installExtension(folder);
  const worker = await (await browser.waitForTarget((target) => target.url().endsWith(`${id}/worker.js`))).worker();
  const execute = (what) => worker.evaluate(`execute(${what})`);
  const call = async (expression: string): Promise<{ result: unknown; ms: number }> => {
    const timed = `((start) => ({ result: ${expression}, ms: performance.now() - start }))(performance.now())`;
    return JSON.parse((await execute(`{ func: () => JSON.stringify(${timed}) }`)).result);
  };
  const firstCall = async (tab: Page, expression: string) => {
    await tab.evaluate('new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))');
    const injected = await execute("{ files: ['script.js'] }");
    return { injectMs: injected.ms, ...(await call(expression)) };
  };
  return { firstCall, call };
}

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout as delay } from 'node:timers/promises';
import type axe from 'axe-core';
import type { Page } from 'puppeteer-core';

export const PATIENCE_MS = 45_000;

/** Tries until the function returns something truthy without throwing, and returns that. */
export async function until<T>(
  attempt: () => T | Promise<T>,
  what = String(attempt),
  patience = PATIENCE_MS,
): Promise<NonNullable<T>> {
  const start = Date.now();
  let cause: unknown;
  while (Date.now() - start < patience) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    // Each try takes the processor from what it waits for, so a long wait tries less often.
    await delay(Math.min(700, 40 + (Date.now() - start) / 5));
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

/** The page's visible text, with each run of white space as one space. */
export function textOf(page: Page, selector = 'body'): Promise<string> {
  // One call, where `$eval` makes four. A wait asks again and again.
  return page.evaluate((wanted) => {
    const element = document.querySelector<HTMLElement>(wanted);
    if (!element) throw new Error(`The page has no ${wanted}.`);
    // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count.
    return element.innerText.replace(/\s+/g, ' ').trim();
  }, selector);
}

/** Waits until the page shows a text. A failure says what it showed instead. */
export async function see(page: Page, wanted: string | RegExp): Promise<void> {
  await until(async () => {
    const text = await textOf(page);
    if (typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text)) return true;
    throw new Error(`The page shows: ${text.slice(0, 2000)}`);
  }, `"${wanted}"`);
}

const named = (name: string, role?: string): string =>
  `::-p-aria([name=${JSON.stringify(name)}]${role ? `[role="${role}"]` : ''})`;

/** Clicks the control that has this accessible name, once it is there and enabled. */
export async function click(page: Page, name: string, role?: string): Promise<void> {
  await page.locator(named(name, role)).setTimeout(PATIENCE_MS).click();
}

/** Types into, or chooses a value of, the field that has this accessible name. */
export async function fill(page: Page, name: string, value: string): Promise<void> {
  const field = await until(async () => {
    for (const match of await page.$$(named(name))) {
      if (await match.evaluate((element) => element.matches('input, textarea, select'))) return match;
    }
    return null;
  }, `the field "${name}"`);
  await field.asLocator().fill(value);
}

export async function setTheme(page: Page, theme: 'light' | 'dark'): Promise<void> {
  await page.emulateMediaFeatures([
    { name: 'prefers-color-scheme', value: theme },
    { name: 'prefers-reduced-motion', value: 'reduce' },
  ]);
}

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** The rules whose verdict a theme can change. */
export const COLOUR_RULES: axe.RunOptions = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** What axe finds wrong with the page, a line for each element. */
export async function axeViolations(page: Page, options: axe.RunOptions = {}): Promise<string[]> {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(readFileSync(AXE, 'utf8'));
  const run = `axe.run(${JSON.stringify({ ...options, resultTypes: ['violations'] })})`;
  const { violations } = (await page.evaluate(`${run}.then(({ violations }) => ({ violations }))`)) as axe.AxeResults;
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

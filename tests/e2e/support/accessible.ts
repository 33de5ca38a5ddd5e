import type { Page } from 'puppeteer-core';
import { expect } from 'vitest';
import { axeViolations, COLOUR_RULES, setTheme } from './ui';

/** Fails on anything that axe finds in the page as it is now, light or dark. */
export async function expectAccessible(page: Page): Promise<void> {
  await setTheme(page, 'dark');
  expect(await axeViolations(page, COLOUR_RULES), 'in the dark theme').toEqual([]);
  await setTheme(page, 'light');
  expect(await axeViolations(page), 'in the light theme').toEqual([]);
}

import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { expose } from '@/lib/browser/page-api';
import { inject, keepInjected } from '@/lib/browser/page-script';

let injections = 0;
const goToNextPage = () => vi.stubGlobal('pricemark', undefined);

// This process stands in for the tab.
beforeEach(() => {
  injections = 0;
  goToNextPage();
  vi.spyOn(fakeBrowser.scripting, 'executeScript').mockImplementation(async ({ func, args }) => {
    if (func) return [{ result: await func(...args) }];
    injections++;
    expose('sums', { double: (value) => 2 * value });
    return [{}];
  });
});

afterEach(() => vi.restoreAllMocks());

it('gives each page of a tab a polled script once', async () => {
  const call = keepInjected(1, 'sums');
  expect([await call('double', 1), await call('double', 2), injections]).toEqual([2, 4, 1]);
  goToNextPage();
  expect([await call('double', 3), injections]).toEqual([6, 2]);
});

it('never takes a page that has lost the script for one that answered nothing', async () => {
  const call = inject(1, 'sums');
  expect(await call('double', 1)).toBe(2);
  goToNextPage();
  await expect(call('double', 2)).rejects.toThrow('did not answer');
});

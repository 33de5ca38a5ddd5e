import { browser } from 'wxt/browser';
import { sitePattern } from '@/lib/core/offer';

/** Asks for these addresses' sites in one prompt. Call it within a click, before any `await`: the prompt closes a popup. */
export function requestSites(urls: string[]): Promise<boolean> {
  return browser.permissions.request({ origins: [...new Set(urls.map(sitePattern))] });
}

export function isSiteAllowed(url: string): Promise<boolean> {
  return browser.permissions.contains({ origins: [sitePattern(url)] });
}

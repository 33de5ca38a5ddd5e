import { browser } from 'wxt/browser';
import { isSiteAllowed } from '@/lib/browser/sites';
import { ECB_RATES_URL } from '@/lib/comparison/rates';
import { shopOf, sitePattern } from '@/lib/core/offer';
import type { Watch } from '@/lib/core/watch';
import { listChannels } from '@/lib/storage/channels';
import { rateFeed } from '@/lib/storage/comparison';
import { listListWatches } from '@/lib/storage/list-watches';
import { secrets } from '@/lib/storage/settings';
import { listWatches, updateWatches } from '@/lib/storage/watches';
import { openExports } from './lists/export-jobs';

/** Every address that needs its site's permission. */
async function addressesInUse(): Promise<string[]> {
  const [watches, channels, { model }] = await Promise.all([listWatches(), listChannels(), secrets.get()]);
  const lists = [...(await listListWatches()), ...openExports.values()];
  const bank = (await rateFeed.get()).isOn && ECB_RATES_URL;
  return [...[...watches, ...lists, ...channels].map(({ url }) => url), model?.baseUrl, bank].filter(
    (url) => typeof url === 'string',
  );
}

/** Gives back, and returns, the sites of these addresses that nothing needs. An import allows a shop's "www." form too. */
export async function giveBackSites(urls: string[]): Promise<string[]> {
  const [inUse, { origins = [] }] = await Promise.all([addressesInUse(), browser.permissions.getAll()]);
  const shops = new Set(urls.map(shopOf));
  for (const url of inUse) shops.delete(shopOf(url));
  // What the user allowed with a wildcard, in the browser's own settings, is not ours to give back.
  const unused = origins.filter((pattern) => /^https?:\/\/[^*]+\/\*$/.test(pattern) && shops.has(shopOf(pattern)));
  if (unused.length > 0) await browser.permissions.remove({ origins: unused });
  return unused;
}

/** The watches, with `allowed` brought in step with the browser's permissions. */
export async function currentWatches(): Promise<Watch[]> {
  const watches = await listWatches();
  const urls = new Map(watches.map(({ url }) => [sitePattern(url), url]));
  const answers = await Promise.all(
    [...urls].map(async ([pattern, url]) => [pattern, await isSiteAllowed(url)] as const),
  );
  const allowed = new Map(answers);
  const isAllowed = ({ url }: Watch): boolean => allowed.get(sitePattern(url)) ?? false;

  const changed = watches.filter((watch) => watch.allowed !== isAllowed(watch)).map(({ id }) => id);
  if (changed.length === 0) return watches;
  await updateWatches(changed, (watch) => ({ allowed: isAllowed(watch), requestedAt: null }));
  return listWatches();
}

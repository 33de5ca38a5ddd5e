import { type Browser, browser } from 'wxt/browser';
import { BADGE_COLOUR } from '@/lib/alerts/badge';
import { t } from '@/lib/browser/strings';
import { coalesced } from '@/lib/core/coalesce';
import { variantInUrl } from '@/lib/core/offer';
import type { Watch } from '@/lib/core/watch';
import { terms } from '@/lib/storage/comparison';
import { productAround } from '@/lib/storage/groups';
import { watchesAt } from '@/lib/storage/watches';
import { joinMarks, type Mark, markOf } from './mark';

const COLOURS: Record<Mark['news'], string> = {
  cheaper: '#9a4a00',
  target: '#17692f',
  down: '#17692f',
  none: BADGE_COLOUR,
};

/** The watches of a page, less those that its address says are of another option. */
async function watchesShownAt(url: string): Promise<Watch[]> {
  const chosen = variantInUrl(url);
  return (await watchesAt(url)).filter((watch) => {
    const own = [watch.variantId, variantInUrl(watch.url)].filter(Boolean);
    return !chosen || own.length === 0 || own.includes(chosen);
  });
}

async function markFor(url: string): Promise<Mark | null> {
  const marks = (await watchesShownAt(url)).map(async (watch) => {
    const [product, given] = await Promise.all([productAround(watch), terms.get()]);
    return { ...markOf(watch, product, given, Date.now()), option: watch.variant };
  });
  return joinMarks(await Promise.all(marks));
}

async function markTab({ id: tabId, url }: Browser.tabs.Tab): Promise<void> {
  // The browser shows us a tab's address only on allowed sites.
  if (tabId === undefined || !url?.startsWith('http')) return;
  const { action } = browser;
  const [mark, usual, shown] = await Promise.all([markFor(url), action.getTitle({}), action.getTitle({ tabId })]);
  const title = mark ? `${t('extensionName')}\n${mark.words}` : usual;
  if (title === shown) return;
  const icon = `/icon/${mark ? 'watched-' : ''}`;
  await Promise.all([
    action.setIcon({ tabId, path: { 16: `${icon}16.png`, 32: `${icon}32.png` } }),
    // Null gives the place back to the count of unseen alerts.
    action.setBadgeText({ tabId, text: (mark?.badge ?? null) as string }),
    action.setBadgeBackgroundColor({ tabId, color: COLOURS[mark?.news ?? 'none'] }),
    action.setTitle({ tabId, title }),
  ]);
}

/** Brings the icon of each window's front tab up to date. A tab may close at any moment. */
export const markFrontTabs = coalesced(async () => {
  await Promise.allSettled((await browser.tabs.query({ active: true })).map(markTab));
});

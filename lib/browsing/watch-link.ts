import { browser } from 'wxt/browser';
import { notifyNow } from '@/lib/alerts/desktop';
import { requestSites } from '@/lib/browser/sites';
import { t } from '@/lib/browser/strings';
import { newWatch } from '@/lib/core/new-watch';
import { isActionUrl, shopOf } from '@/lib/core/offer';
import { addWatches, findWatchByUrl } from '@/lib/storage/watches';
import { thenCatchUp } from '@/lib/tracking/catch-up';

/** The parameters in which search engines, mail and social sites carry the address that their link leads to. */
const WRAPPING = /^(?:url|u|q|adurl|uddg)$/i;
const WEB_ADDRESS = /^https?:\/\//i;

export function addLinkMenu(): void {
  void browser.contextMenus.removeAll().then(() =>
    browser.contextMenus.create({
      id: 'watch-link',
      title: t('linkWatch'),
      contexts: ['link'],
      targetUrlPatterns: ['http://*/*', 'https://*/*'],
    }),
  );
}

export function destinationOf(link: string): string {
  const wrapped = [...new URL(link).searchParams].find(
    ([name, value]) => WRAPPING.test(name) && WEB_ADDRESS.test(value) && URL.canParse(value),
  );
  return wrapped ? destinationOf(wrapped[1]) : link;
}

/** Watches a link's page without opening it. Call it straight from the menu's click: it prompts. */
export async function watchLink(link: string, isPrivate: boolean): Promise<void> {
  const url = destinationOf(link);
  if (isActionUrl(url)) return notifyNow('#/', t('linkRefused'), t('linkRefusedWhy'));
  const asking = requestSites([url]).catch(() => false);
  // Saved before the answer comes, since the worker may not outlive the prompt.
  const fresh = newWatch(url, Date.now(), isPrivate ? { check: { state: 'private', isReadable: false } } : {});
  const [added] = await thenCatchUp(addWatches([fresh]));
  const { id, name } = added ?? (await findWatchByUrl(url)) ?? fresh;
  const next = (await asking) ? t(added ? 'linkChecking' : 'linkSeeHistory') : t('linkNotAllowed', shopOf(url));
  await notifyNow(`#/watch/${id}`, t(added ? 'linkAdded' : 'linkKnown', name), next);
}

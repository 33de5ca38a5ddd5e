import { browser } from 'wxt/browser';
import { coalesced } from '@/lib/core/coalesce';
import { countUnseenAlerts } from '@/lib/storage/alerts';

export const BADGE_COLOUR = '#0b6b66';

/** Shows the count of unseen alerts on the toolbar icon. */
export const updateBadge = coalesced(async () => {
  const unseen = await countUnseenAlerts();
  await browser.action.setBadgeBackgroundColor({ color: BADGE_COLOUR });
  await browser.action.setBadgeText({ text: unseen > 99 ? '99+' : String(unseen || '') });
});

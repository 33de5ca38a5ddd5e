// Runs in a page of the extension.
export { changesIn } from '@/lib/core/list-watch/row';
export { listAlerts } from '@/lib/storage/alerts';
export { getListWatch, listListWatches, listWatchesAt, rowsOf } from '@/lib/storage/list-watches';
export { listWatches } from '@/lib/storage/watches';
export { askWatching } from '@/lib/tracking/client';
export { askLists } from '@/lib/tracking/lists/client';

export const sites = async () => (await chrome.permissions.getAll()).origins;
export const revoke = (origin) => chrome.permissions.remove({ origins: [`${origin}/*`] });
export const ownTabs = () => chrome.tabs.query({ muted: true });

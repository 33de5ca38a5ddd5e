const PAGES = ['alerts', 'activity', 'model', 'data', 'settings', 'welcome', 'deleted', 'baskets', 'shipping'] as const;

export type PageName = 'list' | (typeof PAGES)[number];
export type Route =
  { page: PageName } | { page: 'watch'; id: string } | { page: 'lists'; id: string } | { page: 'basket'; id: string };

/** Any address that names no view shows the list. */
export function routeOf(hash: string): Route {
  const [, name, id] = hash.split('/');
  if ((name === 'watch' || name === 'lists') && id) return { page: name, id };
  if (name === 'baskets' && id) return { page: 'basket', id };
  return { page: PAGES.find((page) => page === name) ?? 'list' };
}

export function pageHref(page: PageName): string {
  return page === 'list' ? '#/' : `#/${page}`;
}

export function listHref(id: string): string {
  return `#/lists/${id}`;
}

export function basketHref(id: string): string {
  return `#/baskets/${id}`;
}

export function watchHref(id: string): string {
  return `#/watch/${id}`;
}

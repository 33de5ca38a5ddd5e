const PAGES = ['alerts', 'activity', 'model', 'data', 'settings', 'welcome', 'deleted'] as const;

export type PageName = 'list' | (typeof PAGES)[number];
export type Route = { page: PageName } | { page: 'watch'; id: string } | { page: 'lists'; id: string };

/** Any address that names no view shows the list. */
export function routeOf(hash: string): Route {
  const [, name, id] = hash.split('/');
  if ((name === 'watch' || name === 'lists') && id) return { page: name, id };
  return { page: PAGES.find((page) => page === name) ?? 'list' };
}

export function pageHref(page: PageName): string {
  return page === 'list' ? '#/' : `#/${page}`;
}

export function listHref(id: string): string {
  return `#/lists/${id}`;
}

export function watchHref(id: string): string {
  return `#/watch/${id}`;
}

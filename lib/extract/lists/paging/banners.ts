import type { Row } from '../list';

/** Fewer addresses may have a folder in common by chance. */
const ENOUGH_PRODUCTS = 4;
const HAS_ID = '/id/';

/** The folders of a row's address, and whether it has a long number. */
function marksOf({ url }: Row): string[] {
  if (!url) return [];
  const { pathname, search } = new URL(url);
  const folders = pathname.replace(/\/$/, '').split('/').slice(0, -1);
  return /\d{4}/.test(pathname + search) ? [...folders, HAS_ID] : folders;
}

/** Which rows are a shop's banners amid its products. They have neither price nor stock, and lead to another kind of page. */
export function bannersAmong(rows: Row[]): boolean[] {
  const products = rows.filter(({ price }) => price).map(marksOf);
  const areMost = products.length >= ENOUGH_PRODUCTS && products.length > rows.length / 2;
  const shared = areMost ? products.reduce((all, own) => all.filter((mark) => own.includes(mark))) : [];
  return rows.map((row) => !row.price && !row.availability && shared.some((mark) => !marksOf(row).includes(mark)));
}

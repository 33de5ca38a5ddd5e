/** What some platforms end every product's path with. */
const CLOSING_STEP = /^(?:p|buy|details?|index\.html?|default\.aspx)$/;
const ID_PARAMETER = /^(?:id|p|pid|product|products?_?id|id_product|item_?id|goods_?no|product_?no)$/i;

/** The last step of a path that says anything. Shops put languages and categories before it at will. */
export function slugOf({ pathname }: URL): string {
  const steps = pathname.toLowerCase().split('/');
  return steps.findLast((step) => step && !CLOSING_STEP.test(step)) ?? '';
}

export function namesOtherProduct(a: URL, b: URL): boolean {
  if (!a.search || !b.search) return false;
  return [...a.searchParams].some(([key, id]) => ID_PARAMETER.test(key) && (b.searchParams.get(key) ?? id) !== id);
}

/** Whether two addresses that a shop wrote are of one page. */
export function isSamePage(a: URL, b: URL): boolean {
  return slugOf(a) === slugOf(b) && !namesOtherProduct(a, b);
}

/** Whether the long numbers in a path, most likely the product's, are in another address too. */
export function sharesNumber(url: URL, other: URL, leastDigits: number): boolean {
  const number = new RegExp(`\\d{${leastDigits},}`, 'g');
  const numbers: string[] = `${other.pathname}${other.search}`.match(number) ?? [];
  return url.pathname.match(number)?.every((each) => numbers.includes(each)) ?? false;
}

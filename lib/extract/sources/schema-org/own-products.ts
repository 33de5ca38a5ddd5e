import { compareNames, wordsOf } from '@/lib/core/names';
import type { Address, Subject } from '../offers/subject';
import { nameValueOf } from './fields';
import { firstText, hasType, type Item, nameOf, thingsIn } from './item';
import { isForSale, offersIn } from './offers';
import { plainLine } from './plain-text';
import type { Visit } from './walk';

const PRODUCT_TYPES = [
  'Product',
  'ProductGroup',
  'ProductModel',
  'IndividualProduct',
  'SomeProducts',
  'Vehicle',
  'Car',
];
/** These carry offers and prices without being goods. */
const NOT_GOODS = /(?:Organization|Business|Store|Restaurant|WebSite|Article|Posting|Specification|Catalog|List)$/;
/** Properties that lead from the page's product, or from the page, to other products. */
const ASIDE = /^(?:is(?:relatedto|similarto|accessory|consumable)|item$|itemlistelement|makesoffer|mentions|haspart)/;
const MOST_ADDRESSES = 3;

interface Candidate {
  item: Item;
  words: Set<string>;
  address: Address;
  /** Whether the page itself vouches for it, by its address, its heading or its name. */
  isVouched: boolean;
  score: number;
}

export function isProduct({ item, via }: Visit): boolean {
  if (hasType(item, PRODUCT_TYPES)) return via !== 'itemoffered' || isForSale(item);
  return isForSale(item) && !item.types.some((type) => NOT_GOODS.test(type));
}

function isAside(visit: Visit | null): boolean {
  return visit !== null && (ASIDE.test(visit.via) || isAside(visit.parent));
}

export function addressesOf(product: Item): string[] {
  const holders = [product, ...offersIn(product).slice(0, MOST_ADDRESSES)];
  return [...holders.map((holder) => firstText(holder, 'url')), firstText(product, '@id', 'mainEntityOfPage')];
}

function assess(visit: Visit, subject: Subject, isAlone: boolean): Candidate | null {
  const { item, via } = visit;
  const { element } = item;
  const name = plainLine(nameValueOf(item, subject)?.text ?? '');
  const address = subject.addressOf(addressesOf(item));
  const holdsHeading = subject.headings.some((heading) => element?.contains(heading));
  const fit = subject.fitOf(name);
  const isVouched = holdsHeading || address === 'here' || address === 'alias' || fit >= 0.6;
  if (!holdsHeading) {
    if (subject.isForeign(name, address)) return null;
    if (isAside(visit) && !(address === 'here' && fit >= 0.6)) return null;
    if (element && !(isVouched && isAlone) && subject.page.cardOf(element)) return null;
  }
  const signs = [holdsHeading, address === 'here', via === 'mainentity'].filter(Boolean).length;
  const score = 2 * signs + 4 * fit + Number(isForSale(item)) / 2;
  return { item, words: wordsOf(name), address, isVouched: isVouched || via === 'mainentity', score };
}

/** Shops describe one product twice, or each of its variants as a product. */
function isSameProduct(best: Candidate, other: Candidate): boolean {
  const [group, otherGroup] = [best, other].map(({ item }) => groupIdOf(item));
  if (group && group === otherGroup) return true;
  if (best.address === 'here' && other.address === 'elsewhere') return false;
  if (other.words.size === 0) return other.address === 'here' || best.words.size === 0;
  const needed = other.address === 'here' || other.address === 'alias' ? 0.5 : 1;
  return compareNames(best.words, other.words).sameness >= needed;
}

function groupIdOf(product: Item): unknown {
  return thingsIn(product, 'isVariantOf')[0]?.identity ?? firstText(product, 'inProductGroupWithID', 'productGroupID');
}

/** Among one syntax's products, those that describe the page's own, the best first. */
export function ownProducts(products: Visit[], subject: Subject): Item[] {
  const [only] = products;
  if (!only) return [];
  // Most shops publish one product, with the page's address. That spares them the comparison of names.
  if (products.length === 1 && !only.via && subject.addressOf(addressesOf(only.item)) === 'here') return [only.item];
  const candidates = products.flatMap((visit) => assess(visit, subject, products.length === 1) ?? []);
  const [best, ...others] = candidates.sort((a, b) => b.score - a.score);
  if (!best) return [];
  const same = others.filter((other) => isSameProduct(best, other));
  // Several products, of which the page names none, are a listing's.
  const isOneOfMany =
    !best.isVouched && (products.length - same.length > 2 || (best.words.size === 0 && same.length > 1));
  if (isOneOfMany) return [];
  const own = [best, ...same].map(({ item }) => item);
  // An offer whose scope was closed too late or opened too early stands beside its product.
  const strays = others.filter((other) => other.words.size === 0 && !same.includes(other));
  return strays.length === 1 && !own.some(isForSale) ? [...own, ...strays.map(({ item }) => item)] : own;
}

export function countProducts(products: Visit[]): number {
  const names = products.map(({ item }) => nameOf(thingsIn(item, 'isVariantOf')[0] ?? item) || nameOf(item));
  return new Set(names.filter(Boolean).map((name) => name.toLowerCase())).size;
}

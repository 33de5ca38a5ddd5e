import type { Fields } from '@/lib/core/reading';
import type { Page } from '@/lib/extract/dom/page';
import type { Markup } from '../markup';
import { variantCount } from '../offers/ids';
import { mergeProducts } from '../offers/merge';
import { mergeFields, type Product } from '../offers/offer';
import { Subject } from '../offers/subject';
import { codesOf, describe, lineOf, nameValueOf } from './fields';
import { firstText, firstValue, type Item, thingsIn } from './item';
import { isForSale, offersOf } from './offers';
import { openGraphItem } from './open-graph';
import { addressesOf, countProducts, isProduct, ownProducts } from './own-products';
import { type Visit, walkMarkup } from './walk';

const SYNTAXES = ['json-ld', 'microdata', 'rdfa'];
const MOST_DESCRIPTIONS = 3;

function distinct(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item.identity, item])).values()];
}

/** Reads the things that describe one product. Fields that a more trusted source has given are `known`. */
function productOf(subject: Subject, own: Item[], known: Fields): Product {
  const family = distinct([...own, ...own.flatMap((item) => thingsIn(item, 'isVariantOf'))]);
  const groups = family.filter((item) => thingsIn(item, 'hasVariant').some(isForSale));
  const members = groups.flatMap((group) => thingsIn(group, 'hasVariant'));
  const forSale = distinct([...family.filter((item) => !groups.includes(item)), ...members]).filter(isForSale);
  const described = [...groups, ...family].slice(0, MOST_DESCRIPTIONS);
  const name = described.map((item) => lineOf(nameValueOf(item, subject))).find(Boolean);
  const offers = offersOf(subject, forSale.length > 0 ? forSale : own.slice(0, 1), groups[0] && (name?.value ?? ''));
  const details = described.reduce((fields, item) => describe(item, subject.page.url, fields), known);
  // Where each variant is a product of its own, no one's codes hold for all.
  const general =
    variantCount(offers) > 1 && forSale.length > 1 ? described.filter((item) => !forSale.includes(item)) : described;
  const fields = mergeFields([{ name }, details, ...general.map(codesOf)]);
  const range = groups[0] && offersOf(subject, [groups[0]]).find((offer) => offer.price()?.isRange);
  return { fields, offers, initial: range };
}

function openGraphProducts(subject: Subject, graph: Item, known: Fields): Product[] {
  const addsNothing = known.image && known.description && !firstValue(graph, 'price', 'availability', 'brand');
  if (addsNothing) return [];
  const address = subject.addressOf(addressesOf(graph));
  if (subject.isForeign(firstText(graph, 'title'), address)) return [];
  return [productOf(subject, [graph], known)];
}

function typesOf(visits: Visit[], graph: Item): string[] {
  const outer = visits.filter(({ depth, via }) => depth === 0 || via === 'mainentity');
  const type = firstText(graph, 'type').toLowerCase().replace('og:', '');
  return [...new Set(outer.flatMap(({ item }) => item.types)), ...(type ? [`og:${type}`] : [])];
}

/**
 * What a page's JSON-LD, microdata, RDFa and Open Graph say of its own product.
 * `embedded` adds what other readers find, so that one variant is chosen across them all.
 */
export function readMarkup(page: Page, variantId?: string, embedded?: (subject: Subject) => Product[]): Markup {
  const subject = new Subject(page);
  const visits = walkMarkup(page.document);
  const candidates = visits.filter(isProduct);
  const graph = openGraphItem(page.document);
  const products: Product[] = [];
  const known = (): Fields => mergeFields(products.map(({ fields }) => fields));
  for (const syntax of SYNTAXES) {
    const inSyntax = candidates.filter(({ item }) => item.source === syntax);
    const own = ownProducts(inSyntax, subject);
    if (own.length > 0) products.push(productOf(subject, own, known()));
  }
  products.push(...(embedded?.(subject) ?? []));
  products.push(...openGraphProducts(subject, graph, known()));
  return {
    ...mergeProducts(page, products, variantId),
    productCount: countProducts(candidates),
    types: typesOf(visits, graph),
  };
}

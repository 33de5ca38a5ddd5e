import { attributeItems, MICRODATA, RDFA } from './attributes';
import { type Item, thingsIn } from './item';
import { jsonLdItems } from './json-ld';

/** A thing, and how the walk came to it. */
export interface Visit {
  item: Item;
  /** The parent's property that holds it, in lower case. Empty at the top. */
  via: string;
  parent: Visit | null;
  depth: number;
}

const DEEPEST = 12;
const MOST_THINGS = 20_000;

/** Properties that only describe their owner. Nothing under them is what a page is about. */
const DETAILS = new Set(
  (
    'name price image logo video brand author review reviews aggregaterating breadcrumb additionalproperty ' +
    'offers hasvariant isvariantof potentialaction address contactpoint acceptedanswer comment recipeinstructions'
  ).split(' '),
);

/**
 * Every thing in a document's JSON-LD, microdata and RDFa that the page may be about, once, the outermost first.
 * `details` names properties to follow that are otherwise passed over.
 */
export function walkMarkup(document: Document, details: string[] = []): Visit[] {
  const roots = [...jsonLdItems(document), ...attributeItems(document, MICRODATA), ...attributeItems(document, RDFA)];
  const visits = roots.slice(0, MOST_THINGS).map((item): Visit => ({ item, via: '', parent: null, depth: 0 }));
  const seen = new Map(visits.map((visit) => [visit.item.identity, visit]));
  for (const parent of visits) {
    if (parent.depth === DEEPEST) break;
    for (const property of parent.item.links()) {
      const via = property.toLowerCase();
      if (DETAILS.has(via) && !details.includes(via)) continue;
      for (const item of thingsIn(parent.item, property)) {
        const known = seen.get(item.identity);
        // A top-level thing takes its role from the first reference to it.
        if (known && !known.via && known !== parent) known.via = via;
        if (known || visits.length >= MOST_THINGS) continue;
        const visit = { item, via, parent, depth: parent.depth + 1 };
        seen.set(item.identity, visit);
        visits.push(visit);
      }
    }
  }
  return visits;
}

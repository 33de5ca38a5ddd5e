// Runs in a saved page.
import { LANGUAGES } from '@/lib/extract/data/languages';
import { understand } from '@/lib/extract/dom/cues';
import { NAMED, wordsIn } from '@/lib/extract/dom/names';
import { PRIORS } from '@/lib/extract/rank/scorer';
import FITTED from '@/lib/extract/rank/weights.json';
import type { SavedPage } from '@/scripts/corpus/folder';
import { stripStructuredData } from '@/scripts/corpus/predictor';
import { removePrice } from '@/scripts/corpus/remove-price';
import { decisionsOn } from './decisions';
import type { Decision, Weights } from './fit';

/** A page with something taken away counts for less than the page itself. */
const HANDICAPPED = 0.25;
/** Pages seldom lose their price. With more weight, right prices become unsure faster than wrong ones do. */
const PRICELESS = 0.1;

// Later decisions build on earlier ones. Making those with the priors lets a run repeat exactly.
for (const name of Object.keys(FITTED)) Reflect.deleteProperty(FITTED, name);

export function priors(): Weights {
  return Object.fromEntries(PRIORS);
}

/** As a build tool would. A class that hides or strikes stays, since it stands in for the missing style sheet. */
function scrambleClasses(document: Document): void {
  const aliases = new Map<string, string>();
  const alias = (name: string): string => {
    if (!aliases.has(name))
      aliases.set(name, wordsIn(name) & (NAMED.hidden | NAMED.struck) ? name : `x${aliases.size}q`);
    return aliases.get(name) as string;
  };
  for (const element of document.querySelectorAll('[class],[id]')) {
    element.setAttribute('class', [...element.classList].map(alias).join(' '));
    for (const name of element.getAttributeNames()) if (/^(?:id$|data-)/.test(name)) element.removeAttribute(name);
  }
}

/** The page's decisions as it was saved, and again with less and less to go by. It changes the page. */
export function decisions(page: SavedPage, shop: string, shown = document): Decision[] {
  const on = (version: Document, name: string, weight: number, labels = page.labels): Decision[] =>
    decisionsOn(version, { ...page, labels }).map((decision) => ({
      ...decision,
      shop,
      label: `${decision.label}, ${name}`,
      weight: weight * decision.weight,
    }));
  const whole = on(shown, 'whole', 1);
  stripStructuredData(shown);
  const stripped = on(shown, 'stripped', 1);

  understand([]);
  const inUnknownLanguage = on(shown, 'no word list', HANDICAPPED);
  understand(Object.values(LANGUAGES));

  // A copy has no layout, like a fetched page.
  const copy = shown.cloneNode(true) as Document;
  const withoutCss = on(copy, 'no CSS', HANDICAPPED);
  scrambleClasses(copy);
  const scrambled = on(copy, 'scrambled', HANDICAPPED);
  const all = [...whole, ...stripped, ...inUnknownLanguage, ...withoutCss, ...scrambled];
  if (!page.labels.price?.length) return all;

  // Few saved pages lack a price, but any watched page may come to, and then no other amount must take its place.
  removePrice(page.url, page.labels.price, shown);
  const priceless = on(shown, 'price removed', PRICELESS, { ...page.labels, price: [] });
  return [...all, ...priceless.filter(({ label }) => label.startsWith('price,'))];
}

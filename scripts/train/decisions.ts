import { sameAmount } from '@/lib/core/money/money';
import { parseMachineAmount } from '@/lib/core/money/parse';
import { openPage } from '@/lib/extract/dom/page';
import { possibleTitles } from '@/lib/extract/dom/title';
import { gatherEvidence } from '@/lib/extract/evidence';
import { soldOutTerms } from '@/lib/extract/fields/availability';
import { kindTerms } from '@/lib/extract/rank/kind';
import { casesFor } from '@/lib/extract/rank/ranking';
import type { Term } from '@/lib/extract/rank/scorer';
import { titleTerms } from '@/lib/extract/rank/title-features';
import { readShopData } from '@/lib/extract/sources/embedded/embedded';
import type { SavedPage } from '@/scripts/corpus/folder';
import { asName } from '@/scripts/evaluate/normalize';
import type { Decision } from './fit';

/** Pages that are no product's are rare in the corpus, and common on the web. */
const RARE = 4;
/** A label may be a name that no element shows, or a stock state that the page contradicts. */
const LOOSELY_LABELLED = 0.15;

type Options = Decision['options'];

function option(cases: Term[][], isRight: boolean): Options[number] {
  return { isRight, cases: cases.map((terms) => Object.fromEntries(terms.map(({ name, value }) => [name, value]))) };
}

/** Every kind that would be right. A list of flats or jobs is no shop's, but showing its rows is no mistake. */
function kindsOf({ kind, records }: SavedPage['labels']): string[] {
  if (!kind) return ['product'];
  if (kind === 'shop') return ['listing'];
  return records ? ['other', 'listing'] : ['other'];
}

/** The decisions that the reader faces on a page, with the right option marked in each. */
export function decisionsOn(document: Document, { url, labels }: SavedPage): Omit<Decision, 'shop'>[] {
  const page = openPage(document, url);
  const evidence = gatherEvidence(page, readShopData(page));
  const { markup, stock, ranking } = evidence;
  const [kinds, terms] = [kindsOf(labels), kindTerms(evidence)];
  const prices = labels.price?.flatMap((text) => parseMachineAmount(text) ?? []);
  const names = labels.name?.map(asName) ?? [];
  const kindOptions = [
    option([terms.product], kinds.includes('product')),
    option([terms.listing], kinds.includes('listing')),
    option([[]], kinds.includes('other')),
  ];
  const priceOptions = ranking.map((candidate) => {
    const { value } = candidate;
    const isRight = value ? prices?.some((right) => sameAmount(right, value)) : prices?.length === 0;
    return option(casesFor(candidate, markup, stock), isRight === true);
  });
  const titleOptions = possibleTitles(page, markup.fields.name?.value).map((title) =>
    option([titleTerms(title)], names.includes(asName(title.text))),
  );
  const stockOptions = [
    option([soldOutTerms(evidence)], labels.availability === 'OutOfStock'),
    option([[]], labels.availability === 'InStock'),
  ];
  return [
    { label: 'kind', options: kindOptions, weight: labels.kind ? RARE : 1 },
    { label: 'price', options: priceOptions, weight: 1 },
    { label: 'title', options: titleOptions, weight: LOOSELY_LABELLED },
    { label: 'stock', options: stockOptions, weight: LOOSELY_LABELLED },
  ];
}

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
export function decisionsOn(document: Document, { url, labels }: SavedPage): Options[] {
  const page = openPage(document, url);
  const evidence = gatherEvidence(page, readShopData(page));
  const { markup, stock, ranking } = evidence;
  const [kinds, terms] = [kindsOf(labels), kindTerms(evidence)];
  const prices = labels.price?.flatMap((text) => parseMachineAmount(text) ?? []);
  const names = labels.name?.map(asName) ?? [];
  return [
    [
      option([terms.product], kinds.includes('product')),
      option([terms.listing], kinds.includes('listing')),
      option([[]], kinds.includes('other')),
    ],
    ranking.map((candidate) => {
      const { value } = candidate;
      const isRight = value ? prices?.some((right) => sameAmount(right, value)) : prices?.length === 0;
      return option(casesFor(candidate, markup, stock), isRight === true);
    }),
    possibleTitles(page, markup.fields.name?.value).map((title) =>
      option([titleTerms(title)], names.includes(asName(title.text))),
    ),
    [
      option([soldOutTerms(evidence)], labels.availability === 'OutOfStock'),
      option([[]], labels.availability === 'InStock'),
    ],
  ];
}

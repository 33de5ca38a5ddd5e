import { sameAmount } from '@/lib/core/money/money';
import { parseMachineAmount } from '@/lib/core/money/parse';
import { openPage } from '@/lib/extract/dom/page';
import { gatherEvidence } from '@/lib/extract/evidence';
import { soldOutFeatures } from '@/lib/extract/fields/availability';
import { kindFeatures } from '@/lib/extract/kind';
import type { Features } from '@/lib/extract/rank/score';
import { titleOptions } from '@/lib/extract/rank/title';
import { readShopData } from '@/lib/extract/sources/embedded/embedded';
import { asName } from '@/scripts/evaluate/normalize';
import type { Choice } from './fit';
import { within } from './model';

export interface Truth {
  /** Every kind that would be right. */
  kinds: string[];
  price?: string[] | undefined;
  name?: string[] | undefined;
  availability?: string | undefined;
}

const option = (features: Features, isRight: boolean): Choice[number] => ({ appearances: [features], isRight });

/** The decisions that the reader faces on a page, with the right option marked in each. */
export function choicesOn(document: Document, url: string, { kinds, price, name = [], availability }: Truth): Choice[] {
  const page = openPage(document, url);
  const evidence = gatherEvidence(page, readShopData(page));
  const kind = kindFeatures(evidence);
  const prices = price?.flatMap((text) => parseMachineAmount(text) ?? []);
  return [
    [
      option(within('product', kind), kinds.includes('product')),
      option(within('listing', kind), kinds.includes('listing')),
      option({}, kinds.includes('other')),
    ],
    evidence.ranking.map(({ value, appearances }) => ({
      appearances: appearances.map(({ features }) => within('price', features)),
      isRight: value ? Boolean(prices?.some((right) => sameAmount(right, value))) : prices?.length === 0,
    })),
    titleOptions(page, evidence.markup.fields.name?.value).map(({ text, features }) =>
      option(within('title', features), name.map(asName).includes(asName(text))),
    ),
    [
      option(within('soldOut', soldOutFeatures(evidence)), availability === 'OutOfStock'),
      option({}, availability === 'InStock'),
    ],
  ];
}

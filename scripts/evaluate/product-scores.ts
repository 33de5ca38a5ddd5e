import { contentOf } from '@/scripts/corpus/folder';
import type { Prediction } from '@/scripts/corpus/predictor';
import { type Figure, fieldF1, isMiss, rate, sliced, type Verdict, verdict } from './figure';
import { asName, asNumber } from './normalize';
import type { Measured, Report } from './section';

export type Row = Measured<Prediction & { candidates: string[] }>;

interface Field {
  predicted(row: Row): string | null;
  /** Undefined where the page has no such label. */
  accepted(row: Row): string[] | undefined;
  normalize?(text: string): string;
}

const onlySoldOut = (stock: string | null): string | null => (stock === 'OutOfStock' ? stock : null);

const FIELDS = {
  price: { predicted: ({ result }) => result.price, accepted: ({ page }) => page.labels.price, normalize: asNumber },
  name: {
    predicted: ({ result }) => result.name,
    accepted: ({ page }) => page.labels.name,
    normalize: asName,
  },
  currency: {
    predicted: ({ result }) => result.currency,
    accepted: ({ page: { labels } }) => (labels.currency ? [labels.currency] : undefined),
  },
  stock: {
    predicted: ({ result }) => onlySoldOut(result.availability),
    accepted: ({ page: { labels } }) => (labels.availability ? [labels.availability].filter(onlySoldOut) : undefined),
  },
  sku: { predicted: ({ result }) => result.sku, accepted: ({ page }) => page.labels.sku },
} satisfies Record<string, Field>;
type FieldName = keyof typeof FIELDS;

function verdicts(name: FieldName, rows: Row[]): Verdict[] {
  const field: Field = FIELDS[name];
  return rows.flatMap((row) => {
    const accepted = field.accepted(row);
    return accepted ? [verdict(field.predicted(row), accepted, field.normalize)] : [];
  });
}

const f1Of =
  (field: FieldName) =>
  (name: string, rows: Row[]): Figure =>
    fieldF1(name, verdicts(field, rows));
const accuracyOf =
  (field: FieldName) =>
  (name: string, rows: Row[]): Figure =>
    rate(
      name,
      verdicts(field, rows).map((judged) => !isMiss(judged)),
    );

const bySet = ({ page }: Row): string => `set ${page.set}`;
const bySource = ({ result }: Row): string => `source ${result.source ?? 'none'}`;

function bySize({ page }: Row): string {
  const kilobytes = contentOf(page).length / 1000;
  return `size ${kilobytes < 200 ? '0 to 200 kB' : kilobytes < 800 ? '200 to 800 kB' : 'over 800 kB'}`;
}

function hasCandidate({ page, result }: Row): boolean {
  return result.candidates.some((amount) => verdict(amount, page.labels.price ?? [], asNumber).isRight);
}

function missesOf(name: FieldName, rows: Row[]): string[] {
  return rows
    .filter((row) => verdicts(name, [row]).some(isMiss))
    .map((row) => {
      const { sure, source, kind } = row.result;
      const how = source ? `${sure ? 'SURE' : 'unsure'}, ${source}` : `no price, kind ${kind}`;
      const lost = row.page.labels.price?.length && !hasCandidate(row) ? ', not among the candidates' : '';
      const [read, wanted] = [FIELDS[name].predicted(row), FIELDS[name].accepted(row)].map((v) => JSON.stringify(v));
      return `${name} ${row.page.id}: ${read}, not ${wanted}${name === 'price' ? ` (${how}${lost})` : ''}`;
    });
}

function priceFigures(rows: Row[]): Figure[] {
  const priced = rows.filter(({ page }) => page.labels.price);
  const sure = priced.filter(({ result }) => result.sure);
  return [
    sliced('price F1', priced, f1Of('price'), [bySet, bySource, bySize]),
    accuracyOf('price')('precision of sure prices', sure),
    rate(
      'pages with a sure price',
      priced.map(({ result }) => result.sure),
    ),
    accuracyOf('currency')('currency', rows),
  ];
}

export function priceReport(rows: Row[]): Report {
  return { figures: priceFigures(rows), misses: missesOf('price', rows) };
}

export function productReport(rows: Row[]): Report {
  const labelled = (field: FieldName): Row[] => rows.filter((row) => FIELDS[field].accepted(row));
  const notProducts = rows.filter(({ result }) => result.kind !== 'product');
  return {
    figures: [
      ...priceFigures(rows),
      rate('right amount among the candidates', rows.filter(({ page }) => page.labels.price?.length).map(hasCandidate)),
      accuracyOf('name')('name', rows),
      sliced('out-of-stock F1', labelled('stock'), f1Of('stock'), [bySet]),
      sliced('SKU F1', labelled('sku'), f1Of('sku'), [bySet]),
      rate(
        'taken for a product',
        rows.map((row) => !notProducts.includes(row)),
      ),
    ],
    misses: [
      ...(Object.keys(FIELDS) as FieldName[]).flatMap((name) => missesOf(name, rows)),
      ...notProducts.map(({ page, result }) => `kind ${page.id}: ${result.kind}`),
    ],
  };
}

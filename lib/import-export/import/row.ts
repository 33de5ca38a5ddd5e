import type { AlertRule } from '@/lib/core/alert-rule';
import { currencyCode } from '@/lib/core/money/currency';
import { newWatch } from '@/lib/core/new-watch';
import { variantInUrl } from '@/lib/core/offer';
import { conditionSchema } from '@/lib/core/values';
import type { Watch } from '@/lib/core/watch';
import { Refused } from '../problem';
import { watchableUrl } from './address';
import { type ColumnMeaning, ownFieldName } from './columns';
import { currencyInHeading, type Meaning } from './headings';

/** What a spreadsheet makes of a long code, such as "4.00638E+12". Its digits are lost. */
const ROUNDED = /^\d[.,]?\d*E\+\d+$/i;

/** A long code that it has only dressed as a number, such as "4,006,381,333,931" or "4006381333931.0". */
const DRESSED = /^(\d{1,3}(?:[.,\s]\d{3}){3,}|\d{8,})(?:[.,]00?)?$/;

function codeOf(text: string): string | null {
  if (text === '' || ROUNDED.test(text)) return null;
  return DRESSED.exec(text)?.[1]?.replace(/\D/g, '') ?? text;
}

/** A list's row, read by what its columns mean. */
export class Row {
  constructor(
    private readonly cells: string[],
    private readonly meanings: ColumnMeaning[],
    private readonly headings: string[],
  ) {}

  cell(meaning: Meaning): string {
    return this.cells.filter((text, position) => text && this.meanings[position] === meaning).join(',');
  }

  /** The target's, where the target itself has no sign. */
  get currency(): string | null {
    const heading = this.headings[this.meanings.indexOf('target')] ?? '';
    return currencyInHeading(heading) ?? currencyCode(this.cell('currency'));
  }

  get ownFields(): Record<string, string> {
    const fields = this.headings.map((heading, position) => [ownFieldName(heading), this.cells[position]]);
    return Object.fromEntries(fields.filter(([, text], position) => text && this.meanings[position] === 'ownField'));
  }
}

/** The watch that a list's row asks for. */
export function watchOfRow(row: Row, rule: AlertRule, now: number): Watch {
  const cell = (meaning: Meaning): string => row.cell(meaning);

  const url = watchableUrl(cell('url'));
  const variant = cell('variant') || null;
  const condition = conditionSchema.safeParse(cell('condition').toLowerCase()).data ?? null;
  const variantId = codeOf(cell('variantId'));
  if (cell('variantId') && !variantId && !variantInUrl(url)) throw new Refused('skipRoundedId', cell('variantId'));
  const tags = cell('tags')
    .split(',')
    .map((tag) => tag.trim());

  return newWatch(url, now, {
    ...(cell('name') && { name: cell('name'), renamed: true }),
    // While this is null, a check takes whichever offer the address shows.
    pageName: variantId || (variant && !variantInUrl(url)) || (condition ?? 'new') !== 'new' ? '' : null,
    variantId,
    variant,
    condition,
    brand: cell('brand') || null,
    sku: codeOf(cell('sku')),
    gtin: codeOf(cell('gtin')),
    mpn: codeOf(cell('mpn')),
    rule,
    tags: [...new Set(tags.filter(Boolean))],
    notes: cell('notes'),
    paused: /^(?:yes|true|1|x)$/i.test(cell('paused')),
    custom: row.ownFields,
  });
}

import { formatCondition, formatStock } from '@/components/shared/format';
import { type MessageKey, t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { Fields, Reading, Sourced } from '@/lib/core/reading';

export interface FieldRow extends Sourced<string> {
  label: string;
}

type ValueOf<Name extends keyof Fields> = NonNullable<Fields[Name]>['value'];

export function formatUnitPrice({ amount, per }: ValueOf<'unitPrice'>): string {
  return t('popupPerUnit', formatMoney(amount), per);
}

function formatRating({ score, best, count }: ValueOf<'rating'>): string {
  const rating = t('popupRatingOutOf', score.toLocaleString(undefined, { maximumFractionDigits: 1 }), best);
  return count ? `${rating} (${count.toLocaleString()})` : rating;
}

function row<T>(
  label: MessageKey,
  field: Sourced<T> | null | undefined,
  format: (value: T) => string = String,
): FieldRow[] {
  return field ? [{ ...field, label: t(label), value: format(field.value) }] : [];
}

/** What was read of the product, as labelled text. */
export function fieldRows({ fields }: Reading): FieldRow[] {
  return [
    row('popupFieldName', fields.name),
    row('popupFieldListPrice', fields.listPrice, formatMoney),
    row('popupFieldUnitPrice', fields.unitPrice, formatUnitPrice),
    row('popupFieldStock', fields.availability, formatStock),
    row('popupFieldVariant', fields.variant),
    row('popupFieldCondition', fields.condition, formatCondition),
    row('uiBrand', fields.brand),
    row('popupFieldRating', fields.rating, formatRating),
    row('uiSku', fields.sku),
    row('uiGtin', fields.gtin),
    row('uiMpn', fields.mpn),
    row('popupFieldDescription', fields.description),
  ].flat();
}

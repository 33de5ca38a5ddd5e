import { t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { Unit } from '@/lib/core/pack';
import type { Basis } from '@/lib/core/product-state';
import type { Figure } from './rates';

const UNIT_NAMES = {
  kg: 'unitKg',
  l: 'unitLitre',
  m: 'unitMetre',
  item: 'unitItem',
  lb: 'unitPound',
  'fl oz': 'unitFluidOunce',
  ft: 'unitFoot',
} as const;

export function unitName(unit: Unit): string {
  return t(UNIT_NAMES[unit]);
}

/** "≈ €12.30" where it was converted. */
export function formatFigure({ amount, rateAt }: Figure): string {
  return rateAt === null ? formatMoney(amount) : `≈\u00a0${formatMoney(amount)}`;
}

/** "€2.27 / l", or "€54.90 with shipping". */
export function formatOnBasis(figure: Figure, basis: Basis): string {
  if (basis === 'price') return formatFigure(figure);
  return basis === 'delivered'
    ? t('compareWithShipping', formatFigure(figure))
    : t('comparePerUnit', formatFigure(figure), unitName(basis));
}

export function describeRateDate(at: number): string {
  return t('compareRateOf', new Date(at).toLocaleDateString(undefined, { dateStyle: 'medium' }));
}

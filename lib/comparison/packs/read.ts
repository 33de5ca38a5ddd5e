import { toNumber } from '@/lib/core/money/money';
import { type Pack, packSchema } from '@/lib/core/pack';
import { VESSEL_ENDINGS, VESSELS } from '@/lib/core/pack-words';
import type { Reading } from '@/lib/core/reading';
import { measureOf, packsIn } from './parse';
import { amountIn } from './units';

const SOLD_FOR_ONE = ' (?:liner|cleaner|sheets|descaler|chips|rice)';
const VESSEL = new RegExp(`(?:(?<!\\p{L})(?:${VESSELS})|${VESSEL_ENDINGS})(?!\\p{L}|${SOLD_FOR_ONE})`, 'iu');

interface Implied {
  pack: Pack;
  /** The share by which it may be off, since the shop rounds its unit price. */
  error: number;
}

/** The size that the page's own unit price implies: the roundest one that fits. */
function impliedPack({ price, sure, fields: { unitPrice } }: Reading): Implied | null {
  const per = unitPrice && measureOf(unitPrice.value.per);
  if (!per || !sure || !price || price.isRange || unitPrice.value.amount.units <= 0) return null;
  const each = toNumber(unitPrice.value.amount);
  const exact = (toNumber(price.value) / each) * per.amount;
  const error = 0.5 / 10 ** Math.max(unitPrice.value.amount.scale, price.value.scale, each < 100 ? 2 : 0) / each;
  const rounded = [1, 2, 3, 4].map((digits) => Number(exact.toPrecision(digits)));
  const amount = rounded.find((size) => Math.abs(size / exact - 1) <= error) ?? exact;
  const pack = packSchema.safeParse({ amount, unit: per.unit, label: null }).data;
  return pack ? { pack, error } : null;
}

/** The chosen option knows best, then a stated net content, then the name. */
function statedPacks({ fields: { variant, packSize, name } }: Reading): Pack[] {
  const [chosen = [], stated = [], named = []] = [variant, packSize, name].map((text) => packsIn(text?.value ?? ''));
  const isVessel = VESSEL.test(name?.value ?? '');
  // A net content is often that of one can of the six in the name.
  const isMultipack = /[x×*]/.test(named[0]?.label ?? '');
  const all = isMultipack ? [...chosen, ...named, ...stated] : [...chosen, ...stated, ...named];
  return all.filter(({ unit }) => !isVessel || unit === 'item');
}

/** How much the price buys. The page's unit price chooses among the stated sizes, and overrules them where none fits. */
export function packIn(reading: Reading): Pack | null {
  const [stated, implied] = [statedPacks(reading), impliedPack(reading)];
  if (!implied) return stated[0] ?? null;
  const ratios = stated.map((pack) => (amountIn(pack, implied.pack.unit) ?? Number.NaN) / implied.pack.amount);
  const fitting = stated[ratios.findIndex((ratio) => Math.abs(ratio - 1) <= 2 * implied.error + 0.02)];
  return fitting ?? (ratios.every(Number.isNaN) ? stated[0] : undefined) ?? implied.pack;
}

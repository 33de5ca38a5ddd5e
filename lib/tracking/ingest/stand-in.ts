// Signs that something cheaper has taken the offer's place on its page.
import { packsIn } from '@/lib/comparison/packs/parse';
import { packIn } from '@/lib/comparison/packs/read';
import { isLesserPack } from '@/lib/comparison/packs/shrink';
import type { Caveat } from '@/lib/core/caveat';
import { add, compareAmounts, type Money, sameAmount, sameMoney } from '@/lib/core/money/money';
import type { PricedAs } from '@/lib/core/priced-as';
import type { Reading } from '@/lib/core/reading';
import type { Watch } from '@/lib/core/watch';
import { bearsNames, hasLesserTerms } from '@/lib/extract/dom/row-names';
import { isMarkedDown, isRecoded } from '../continuity';

type Sign = (watch: Watch, reading: Reading, now: PricedAs) => boolean;

/** An amount that stays when the picked one goes may be the very one that the user turned down. */
const hasLostPick: Sign = ({ summary, pricedAs }, { pick }) =>
  summary.lastSure?.source === 'pick' && !pricedAs?.lacksPick && pick === 'missing';

/** When a price leaves its page, a suggestion's or a rating may be the likeliest amount left. It fills another slot. */
const standsElsewhere: Sign = ({ pricedAs }, { price }, now) => {
  const slots = pricedAs?.slots ?? [];
  return price?.source === 'visible' && slots.length > 0 && !slots.some((slot) => now.slots.includes(slot));
};

/** A second reduction may be set in another style, but keeps its former price. */
const isOtherAmount: Sign = (watch, reading, now) => {
  const former = watch.summary.lastSure?.listPrice;
  if (former && sameMoney(former, reading.fields.listPrice?.value ?? null)) return false;
  return hasLostPick(watch, reading, now) || standsElsewhere(watch, reading, now);
};

/** A new small size lowers a "from" price. */
const hasMoreChoices: Sign = ({ pricedAs }, _, now) =>
  pricedAs !== null && pricedAs.choices > 0 && now.choices > pricedAs.choices;

/** "Size: King" has become "Size: Twin". */
const statesOtherVariant: Sign = ({ pricedAs }, _, { variantFacts = {} }) =>
  Object.entries(variantFacts).some(([label, value]) => (pricedAs?.variantFacts?.[label] ?? value) !== value);

/** A cheaper room has been put first, or a cheaper grade chosen while the last one still has its price. */
const standsInOtherRow: Sign = ({ pricedAs, summary }, { row }, { rowNames: now }) => {
  const [before, last] = [pricedAs?.rowNames, summary.lastSure?.price];
  if (!before || !now || !last) return false;
  const isOther = !bearsNames(now, before) || hasLesserTerms(now, before);
  return isOther && (row?.listedPrices?.some((price) => sameAmount(price, last)) ?? true);
};

const namesPack = (name: string | null | undefined): boolean => packsIn(name ?? '').length > 0;

/** "Chair, set of 2" has become "Chair". */
const hasLostPack: Sign = ({ pageName }, reading) =>
  namesPack(pageName) && !namesPack(reading.fields.name?.value) && packIn(reading) === null;

/** A half bottle has taken the full one's place. */
const holdsFarLess: Sign = ({ pack: { read, typed } }, reading) => {
  const seen = packIn(reading);
  return read !== null && seen !== null && typed !== 'none' && isLesserPack(read, seen);
};

/** A marketplace's next seller may ask less, and the rest as shipping. */
const costsNoLessSent: Sign = ({ pricedAs, summary }, { price }, now) => {
  const last = summary.lastSure?.price;
  if (!last || !pricedAs || !price) return false;
  const makesUpForIt = (fee?: Money | null, before?: Money | null): boolean =>
    !!fee && compareAmounts(add(price.value, fee), before ? add(last, before) : last) >= 0;
  return (
    makesUpForIt(now.fee, pricedAs.fee ?? pricedAs.shownFees) ||
    makesUpForIt(now.shownFees, pricedAs.shownFees ?? pricedAs.fee)
  );
};

const SIGNS: [Sign, Caveat][] = [
  [statesOtherVariant, 'otherVariant'],
  [standsInOtherRow, 'otherVariant'],
  [hasLostPack, 'lesserPack'],
  [holdsFarLess, 'lesserPack'],
  [costsNoLessSent, 'dearerShipping'],
  [hasMoreChoices, 'moreChoices'],
  [isRecoded, 'recoded'],
  [isOtherAmount, 'otherAmount'],
];

/** Takes a reading with a lower price than the watch's last. */
export function signOfStandIn(watch: Watch, reading: Reading, now: PricedAs): Caveat | null {
  // A plain price under a price per kilo may be a small pack's.
  const wasPerUnit = watch.pricedAs?.roles.includes('perUnit') && !now.roles.includes('perUnit');
  if (wasPerUnit && reading.pick !== 'used') return 'lesserPack';
  if (isMarkedDown(watch, reading)) return null;
  return SIGNS.find(([sign]) => sign(watch, reading, now))?.[1] ?? null;
}

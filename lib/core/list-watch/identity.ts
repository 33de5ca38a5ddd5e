import { compareAmounts } from '../money/money';
import { plainName } from '../names';
import { variantInUrl } from '../offer';
import { rowAddress } from './address';
import { remembered } from './remembered';
import type { Sighting } from './row';

/** A row with its name made plain. */
export type Traits = Pick<Sighting, 'code' | 'url' | 'image' | 'price'> & { name: string };

/** A shorter number is as often a size or a category. */
const SHORTEST_SERIAL = 4;

const rowName = remembered(plainName);

export function traitsOf({ code, url, name, image, price }: Sighting): Traits {
  return { code, url, image, price, name: rowName(name ?? '') };
}

/** Cleaning an address costs more than all else here, so it waits until a code will not do. */
export const addressOf = ({ url }: Traits): string => (url ? rowAddress(url) : '');

/** Equal for the repeats of a row within one run. Two colours that share an address differ in code or name. */
export function signatureOf(row: Sighting): string {
  const traits = traitsOf(row);
  return `${traits.code || addressOf(traits)} ${traits.name}`;
}

function isCheaper({ price }: Sighting, other: Sighting): boolean {
  return price !== null && (!other.price || compareAmounts(price, other.price) < 0);
}

/** Each row once, in its first place. Of repeats that disagree the cheapest counts, whichever comes first. */
export function withoutRepeats(rows: Sighting[]): Sighting[] {
  const distinct = new Map<string, Sighting>();
  for (const row of rows) {
    const signature = signatureOf(row);
    const earlier = distinct.get(signature);
    if ((row.url || row.name) && (!earlier || isCheaper(row, earlier))) distinct.set(signature, row);
  }
  return [...distinct.values()];
}

export const hostAndPathOf = (traits: Traits): string => addressOf(traits).split(/[? ]/)[0] ?? '';

/** The numbers in the path of a row's address. */
export function numbersOf(traits: Traits): string[] {
  const path = hostAndPathOf(traits).replace(/^[^/]*/, '');
  return path.match(/\d+/g) ?? [];
}

/** The long number in a row's address by which its shop counts it, or "". */
export function serialOf(traits: Traits): string {
  const [longest = ''] = numbersOf(traits)
    .filter((number) => !traits.name.includes(number))
    .sort((a, b) => b.length - a.length);
  return longest.length >= SHORTEST_SERIAL ? longest : '';
}

/** The last part of the path of a row's address. */
export const slugOfRow = (traits: Traits): string => hostAndPathOf(traits).split('/').at(-1) ?? '';

/** False where a row now stands for another size, colour or advert, whose price says nothing of the last one's. */
export function isSameOffer(before: Sighting, now: Sighting): boolean {
  if (!before.url || !now.url) return true;
  if (variantInUrl(before.url) !== variantInUrl(now.url)) return false;
  const [was, is] = [traitsOf(before), traitsOf(now)];
  if (was.code !== null && was.code === is.code) return true;
  // A new name explains a new slug. Under the old name it is another colour's.
  return numbersOf(was).join() === numbersOf(is).join() && (was.name !== is.name || slugOfRow(was) === slugOfRow(is));
}

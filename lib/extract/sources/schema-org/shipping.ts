import { compareAmounts, type Money } from '@/lib/core/money/money';
import { parseMachineAmount } from '@/lib/core/money/parse';
import type { Fields } from '@/lib/core/reading';
import { firstText, type Item, labelOf, sourced, thingsIn } from './item';
import { currencyOf } from './prices';

const MOST_DETAILS = 20;

function amountOf(item: Item | undefined, currency: string | null): Money | null {
  if (!item) return null;
  const text = item.identity ? firstText(item, 'value', 'maxValue', 'price') : item.text;
  return parseMachineAmount(text, currencyOf(item) ?? currency);
}

function countryOf(details: Item): string {
  const [country] = thingsIn(details, 'shippingDestination').flatMap((region) => region.all('addressCountry'));
  return (country && labelOf(country)?.text) ?? '';
}

/** An offer's cheapest shipping. Where it differs by country, we cannot know the user's, so none is given. */
export function shippingOf(offer: Item, currency: string | null): Fields['shipping'] {
  const all = thingsIn(offer, 'shippingDetails').slice(0, MOST_DETAILS);
  const rates = all.flatMap((details) => {
    const [rate] = details.all('shippingRate');
    // The rate may be a `ShippingRateSettings`, which holds a rate and a threshold.
    const fee = amountOf(rate?.all('shippingRate')[0] ?? rate, currency);
    const threshold = rate?.all('freeShippingThreshold')[0] ?? details.all('freeShippingThreshold')[0];
    const freeFrom = amountOf(threshold, currency);
    const isUsable = fee?.currency === currency && !/true/i.test(firstText(details, 'doesNotShip'));
    return fee && isUsable ? [{ details, fee, freeFrom: freeFrom?.currency === currency ? freeFrom : null }] : [];
  });
  const [cheapest] = rates.sort((a, b) => compareAmounts(a.fee, b.fee));
  if (!cheapest) return undefined;
  const { details, fee, freeFrom } = cheapest;
  const asCheap = new Set(
    rates.filter((rate) => compareAmounts(rate.fee, fee) === 0).map((rate) => countryOf(rate.details)),
  );
  return rates.every((rate) => asCheap.has(countryOf(rate.details))) ? sourced({ fee, freeFrom }, details) : undefined;
}

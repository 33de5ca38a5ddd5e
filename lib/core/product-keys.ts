import { plainName } from './names';
import type { Offer } from './offer';

/** A UPC and its EAN differ only in leading zeros. */
export function plainGtin(gtin: string): string {
  return gtin.replace(/\D/g, '').replace(/^0+/, '');
}

/** What shops put where they have no code, as `plainName` writes it. */
export const PLACEHOLDER = /^(?:na|none|null|unknown|doesnotapply|generic|unbranded|0*)$/;

/** Keys that are equal for one product at any shop: its GTIN, and its brand and MPN. */
export function productKeys({ gtin, brand, mpn }: Offer): string[] {
  const digits = plainGtin(gtin ?? '');
  const parts = [plainName(brand ?? ''), plainName(mpn ?? '')];
  return [
    ...(digits.length >= 6 ? [`gtin:${digits}`] : []),
    ...(parts.some((part) => PLACEHOLDER.test(part)) ? [] : [`mpn:${parts.join(':')}`]),
  ];
}

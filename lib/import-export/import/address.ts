import { isActionUrl, offerUrl } from '@/lib/core/offer';
import { Refused } from '../problem';

/** How a web address starts. People leave out "https://", but then a "www." or a path tells it from a word. */
const START = String.raw`(?:https?://|www\.|(?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,24}/)`;
const ADDRESS = new RegExp(`^${START}\\S*$`, 'i');
const STARTS_AS_ADDRESS = new RegExp(`^${START}`, 'i');

// No wildcard, above all: it would widen the permission that is asked for the site.
const HOST = /^(?:[\w-]+\.)*[\w-]+\.?$|^\[[\da-f:]+\]$/;
const LONGEST_ADDRESS = 8000;
const HOME_PAGE = /^(?:https?:\/\/)?[^/?]*\/?$/i;
const PICTURE = /\.(?:jpe?g|png|webp|gif|avif)(?:$|\?)/i;

export function looksLikeAddress(text: string): boolean {
  return ADDRESS.test(text);
}

/** An address that could be a product's: neither a home page nor a picture. */
export function isPageAddress(text: string): boolean {
  return looksLikeAddress(text) && !HOME_PAGE.test(text) && !PICTURE.test(text);
}

/** The address to watch, with nothing in it that tracks, signs in or acts. Every imported address passes through here. */
export function watchableUrl(text: string): string {
  if (text === '') throw new Refused('skipNoAddress');
  const address = /^https?:/i.test(text) ? text : `https://${text}`;
  const isOneAddress = STARTS_AS_ADDRESS.test(text) && !/\s(?:https?:\/\/|www\.)/i.test(text);
  if (!isOneAddress || !URL.canParse(address) || !HOST.test(new URL(address).hostname)) {
    throw new Refused('skipNotAddress');
  }
  if (text.length > LONGEST_ADDRESS) throw new Refused('skipLongAddress', LONGEST_ADDRESS);
  const url = offerUrl(address);
  if (isActionUrl(url)) throw new Refused('skipActing');
  return url;
}

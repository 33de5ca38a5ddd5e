import { browser } from 'wxt/browser';
import type { Knowledge } from '@/lib/core/knowledge';
import { pageKey } from '@/lib/core/offer';
import type { PricePick } from '@/lib/core/pick';
import type { Reading } from '@/lib/core/reading';

type Picks = NonNullable<Knowledge['picks']>;

// A page that is not watched leaves no address on the disk, so its pick lasts only until the browser closes.
const keyOf = (url: string): string => `picks ${pageKey(url)}`;

export async function heldPicks(url: string): Promise<Picks> {
  return ((await browser.storage.session.get(keyOf(url)))[keyOf(url)] as Picks | undefined) ?? [];
}

export async function holdPick({ url, variantId }: Reading, pick: PricePick): Promise<void> {
  const others = (await heldPicks(url)).filter((held) => held.variantId !== variantId);
  await browser.storage.session.set({ [keyOf(url)]: [{ variantId, pick }, ...others] });
}

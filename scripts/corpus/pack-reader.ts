// Runs in a saved page.
import { packIn } from '@/lib/comparison/packs/read';
import type { Pack } from '@/lib/core/pack';
import { readProduct } from '@/lib/extract/product';

export function readPack(url: string): Pack | null {
  const reading = readProduct(document, url).reading;
  return reading.kind === 'product' ? packIn(reading) : null;
}

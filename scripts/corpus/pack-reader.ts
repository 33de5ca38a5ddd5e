// Runs in a saved page.
import { packIn } from '@/lib/comparison/packs/read';
import type { Pack } from '@/lib/core/pack';
import { readDocument } from '@/lib/extract/product';

export function readPack(url: string): Pack | null {
  const reading = readDocument(document, url);
  return reading.kind === 'product' ? packIn(reading) : null;
}

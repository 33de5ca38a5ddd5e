import type { Refusal } from '@/lib/core/reading';

const MAX_ELEMENTS = 500_000;
export const MAX_DEPTH = 400;
const DEPTH_SAMPLES = 16;
// The browser counts ancestors faster than a script can.
const TOO_DEEP = `${'*>'.repeat(MAX_DEPTH + 1)}*`;

/** Why a document is past what the readers take on, or null. */
export function refusalOf(document: Document): Refusal | null {
  const elements = document.getElementsByTagName('*');
  if (elements[MAX_ELEMENTS]) return { kind: 'refused', reason: 'too-large' };
  // Samples keep this cheap. A deep chain that they miss is too small a share of the page to slow it.
  const stride = Math.max(MAX_DEPTH / 4, Math.floor(elements.length / DEPTH_SAMPLES));
  for (let index = MAX_DEPTH; index < elements.length; index += stride) {
    if (elements[index]?.matches(TOO_DEEP)) return { kind: 'refused', reason: 'too-deep' };
  }
  return null;
}

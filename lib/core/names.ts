/** Letters and digits alone, in one case and width. */
export function plainName(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

// Runs of letters serve languages that put no spaces between words as well.
function trigramsOf(name: string): Set<string> {
  const plain = plainName(name);
  return new Set(Array.from({ length: Math.max(plain.length - 2, 1) }, (_, start) => plain.slice(start, start + 3)));
}

/** From 0 to 1: how much of the shorter name is in the longer. Shops add and drop words around a name. */
export function nameLikeness(a: string, b: string): number {
  const [first, second] = [trigramsOf(a), trigramsOf(b)];
  return [...first].filter((trigram) => second.has(trigram)).length / Math.min(first.size, second.size);
}

/** How many words of some weight, or numbers, two names have in common. */
export function countSharedWords(a: string, b: string): number {
  const wordsOf = (name: string): string[] => name.toLowerCase().match(/\p{L}{4,}|\d+/gu) ?? [];
  const others = new Set(wordsOf(b));
  return new Set(wordsOf(a).filter((word) => others.has(word))).size;
}

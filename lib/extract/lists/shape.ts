/** The kinds of element in a subtree, as a fixed-size set of hashed bits: comparing two costs the same at any size. */
export type Shape = number[];

const WORDS = 8;
// Thirty bits keep each word a small integer, which engines store without boxing.
const WORD_BITS = 30;

export function emptyShape(): Shape {
  return [0, 0, 0, 0, 0, 0, 0, 0];
}

/** Hashes a name up to its first space and without digits, so that "post-12 featured" and "post-7" are one kind. */
export function kindOf(name: string): number {
  let hash = 0;
  for (let index = 0; index < name.length; index++) {
    const code = name.charCodeAt(index);
    if (code <= 32 && hash !== 0) break;
    if (code > 57) hash = (hash * 31 + code) & 0xffffff;
  }
  return hash;
}

export function addFeature(shape: Shape, feature: number): void {
  const bit = (Math.imul(feature, 0x9e3779b1) >>> 12) % (WORDS * WORD_BITS);
  (shape[bit % WORDS] as number) |= 1 << (bit >> 3);
}

export function addShape(shape: Shape, other: Shape): void {
  for (let word = 0; word < WORDS; word++) (shape[word] as number) |= other[word] as number;
}

function countBits(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

function shared(a: Shape, b: Shape): number {
  let count = 0;
  for (let word = 0; word < WORDS; word++) count += countBits((a[word] as number) & (b[word] as number));
  return count;
}

/** The Jaccard index of two shapes. */
export function likeness(a: Shape, b: Shape): number {
  const both = shared(a, b);
  return both / (shared(a, a) + shared(b, b) - both);
}

/** The share of `core` that a shape has, whatever else it holds. */
export function coverage(shape: Shape, core: Shape): number {
  return shared(shape, core) / shared(core, core);
}

/** The features that at least two of three shapes have. */
export function majority(a: Shape, b: Shape, c: Shape): Shape {
  return a.map((bits, word) => {
    const [second, third] = [b[word] as number, c[word] as number];
    return (bits & second) | (bits & third) | (second & third);
  });
}

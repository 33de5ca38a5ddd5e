/**
 * The kinds of element in a subtree, as a fixed-size set of hashed bits: comparing two costs the same at any size.
 * Its first half has each tag at its depth below the root, which serves pages without class names. Its second half has
 * the class names, which survive an extra wrapper.
 */
export type Shape = number[];

const WORDS = 16;
const HALF = WORDS / 2;
// Thirty bits keep each word a small integer, which engines store without boxing.
const WORD_BITS = 30;

export function emptyShape(): Shape {
  return [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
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

function addFeature(shape: Shape, firstWord: number, feature: number): void {
  const bit = (Math.imul(feature, 0x9e3779b1) >>> 12) % (HALF * WORD_BITS);
  (shape[firstWord + (bit % HALF)] as number) |= 1 << Math.floor(bit / HALF);
}

export function addRoot(shape: Shape, tag: string, kind: number): void {
  addFeature(shape, 0, kindOf(tag));
  if (kind) addFeature(shape, HALF, kind);
}

/** A child's tags are a level deeper in its parent, so their bits rotate by one. */
export function addChild(shape: Shape, child: Shape): void {
  for (let word = 0; word < WORDS; word++) {
    const bits = child[word] as number;
    (shape[word] as number) |= word < HALF ? (bits >> 1) | ((bits & 1) << (WORD_BITS - 1)) : bits;
  }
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

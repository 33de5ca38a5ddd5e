import type { Block } from './blocks';
import { coverage, likeness, majority, type Shape } from './shape';
import { areOneList } from './turns';

/** Blocks that were made from one template. */
export interface Family {
  members: Block[];
  /** A member of middling size. */
  typical: Block;
  /** What most members have. */
  core: Shape;
  /** Cards of a second template stand among them. */
  isMixed?: boolean;
}

const ALIKE = 0.55;
// Past so many kinds of child, the rarest are forgotten. That keeps the work linear.
const MOST_KINDS = 24;
const SAMPLE = 15;

/** Sorts a block's children into families of two or more. Promo tiles, headers and pagers fit none. */
export function familiesIn(children: Block[]): Family[] {
  const families: Family[] = [];
  let free = children;
  for (const seed of seedsIn(children)) {
    const members = families.length ? intersect(seed, free) : seed;
    if (members.length < 2) continue;
    const family = familyOf(members);
    const rest: Block[] = [];
    family.members = [];
    for (const child of free) (belongs(child, family) ? family.members : rest).push(child);
    if (family.members.length < 2) continue;
    const twin = families.find((larger) => areOneList(larger.members, family.members));
    if (twin)
      Object.assign(twin, {
        members: [...twin.members, ...family.members].sort((a, b) => a.start - b.start),
        isMixed: true,
      });
    else families.push(family);
    free = rest;
  }
  return families;
}

function intersect(blocks: Block[], others: Block[]): Block[] {
  const allowed = new Set(others);
  return blocks.filter((block) => allowed.has(block));
}

/** Sets of plainly alike children, the largest first. */
function seedsIn(children: Block[]): Block[][] {
  const seeds: Block[][] = [];
  for (const child of children) {
    const seed = seeds.findLast(([first]) => first?.tag === child.tag && likeness(first.shape, child.shape) >= ALIKE);
    if (seed) seed.push(child);
    else seeds.push([child]);
    if (seeds.length > MOST_KINDS) seeds.sort((a, b) => a.length - b.length).splice(0, MOST_KINDS / 2);
  }
  return seeds.filter((seed) => seed.length > 1).sort((a, b) => b.length - a.length);
}

/** At most `size` items, evenly spread. */
export function sampleOf<T>(items: T[], size: number): T[] {
  if (items.length <= size) return items;
  return Array.from({ length: size }, (_, index) => items[Math.floor(((index + 0.5) * items.length) / size)] as T);
}

function familyOf(members: Block[]): Family {
  const bySize = sampleOf(members, SAMPLE).toSorted((a, b) => a.texts - b.texts);
  const at = (share: number): Block => bySize[Math.floor(bySize.length * share)] as Block;
  return { members, typical: at(0.5), core: majority(at(0).shape, at(0.4).shape, at(0.8).shape) };
}

/** A sold-out card has no price, and a price may be most of a card's parts. What it has left is the others' too. */
function isBareCard(block: Block, { typical, core }: Family): boolean {
  const isCard = ({ images, headings, links }: Block): boolean => images > 0 && headings > 0 && links > 0;
  return block.texts <= typical.texts && isCard(block) && isCard(typical) && coverage(core, block.shape) >= 0.6;
}

/** A record may lack fields or have extra ones. The less its outside looks like the others', the more its inside must. */
export function belongs(block: Block, family: Family): boolean {
  const { typical, core } = family;
  // A promoted card may have one more wrapper.
  const [inner] = block.children;
  if (block.kind !== typical.kind && inner?.texts === block.texts && inner.kind === typical.kind && inner.kind)
    return belongs(inner, family);
  // A card that leads nowhere is a `div` among links.
  if (block.tag !== typical.tag && (block.kind !== typical.kind || !block.kind || typical.texts < 2)) return false;
  // A record may lack its picture or its heading. What lacks both is a notice in the records' wrapper.
  if (typical.images && typical.headings && !block.images && !block.headings) return false;
  const isOutsize = block.texts > 3 * typical.texts + 3;
  const covered = coverage(block.shape, core);
  if (block.kind !== typical.kind) return covered >= 0.65 && !isOutsize;
  return covered >= (isOutsize ? 0.85 : block.texts * 3 < typical.texts ? 0.65 : 0.5) || isBareCard(block, family);
}

import type { Block } from './blocks';

/** How many characters a block has to stand out from: those of the page's main part, or all but its header and footer. */
export function surroundings(blocks: Block[]): (block: Block) => number {
  const whole = blocks.at(-1)?.characters ?? 0;
  const largest = (tag: string): Block | undefined =>
    blocks.filter((block) => block.tag === tag).sort((a, b) => b.texts - a.texts)[0];
  const [main, ...edges] = ['main', 'header', 'footer'].map(largest);
  const between = Math.max(
    1,
    edges.reduce((rest, edge) => rest - (edge?.characters ?? 0), whole),
  );
  return ({ start }) => {
    const isIn = (part: Block | undefined): boolean => !!part && start >= part.start && start < part.start + part.texts;
    if (main) return isIn(main) ? main.characters : whole;
    return edges.some(isIn) ? whole : between;
  };
}

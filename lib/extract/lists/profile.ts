import type { Block } from './blocks';

type Mean = 'texts' | 'characters' | 'linkCharacters' | 'longestLink' | 'links' | 'inputs';
type Share = 'linked' | 'pictured' | 'headed';
export type Profile = Record<Mean | Share, number>;

/** What a candidate's records hold: means for the counts, shares for the rest. */
export function profileOf(sample: Block[][]): Profile {
  const mean = {
    texts: 0,
    characters: 0,
    linkCharacters: 0,
    longestLink: 0,
    links: 0,
    inputs: 0,
    linked: 0,
    pictured: 0,
    headed: 0,
  };
  const share = 1 / sample.length;
  for (const parts of sample) {
    for (const part of parts) {
      mean.texts += share * part.texts;
      mean.characters += share * part.characters;
      mean.linkCharacters += share * part.linkCharacters;
      mean.links += share * part.links;
      mean.inputs += share * part.inputs;
    }
    mean.longestLink += share * Math.max(...parts.map((part) => part.longestLink));
    if (parts.some((part) => part.links)) mean.linked += share;
    if (parts.some((part) => part.images)) mean.pictured += share;
    if (parts.some((part) => part.headings)) mean.headed += share;
  }
  return mean;
}

export const isPlain = ({ pictured }: Profile): boolean => pictured < 0.5;

/** Labels with their values, as in a specification. */
export function areFacts(sample: Block[][]): boolean {
  return (
    sample.length > 3 &&
    sample.every(([first, next]) => (first?.tag === 'tr' ? first.children.length > 1 : first?.tag === 'dt' && next))
  );
}

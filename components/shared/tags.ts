import type { Watch } from '@/lib/core/watch';
import { listWatches } from '@/lib/storage/watches';

/** The tags in text such as "home, gifts". One that is `known` in another letter case keeps its spelling. */
export function parseTags(text: string, known: string[]): string[] {
  const spellings = new Map(known.map((tag) => [tag.toLowerCase(), tag]));
  const tags = text
    .split(/[,;，、]/)
    .map((tag) => tag.trim().replace(/\s+/g, ' '))
    .filter(Boolean);
  for (const tag of tags) if (!spellings.has(tag.toLowerCase())) spellings.set(tag.toLowerCase(), tag);
  return [...new Set(tags.map((tag) => spellings.get(tag.toLowerCase()) ?? tag))];
}

/** Each text once, in alphabetical order. */
export function distinct(texts: string[]): string[] {
  return [...new Set(texts)].sort((a, b) => a.localeCompare(b));
}

/** The tags typed for one watch, spelled as the other watches have them. */
export async function parseTagsOf({ id }: Watch, text: string): Promise<string[]> {
  const others = (await listWatches()).filter((watch) => watch.id !== id);
  return parseTags(
    text,
    others.flatMap(({ tags }) => tags),
  );
}

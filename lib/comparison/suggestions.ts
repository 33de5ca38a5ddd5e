import { nameLikeness } from '@/lib/core/names';
import type { Watch } from '@/lib/core/watch';

const MIN_LIKENESS = 0.7;
const MAX_SUGGESTIONS = 5;

/** Watches at other shops whose names are like that of a group's first, the likeliest first. Only the user links them. */
export function suggestLinks(group: Watch[], all: Watch[]): Watch[] {
  const [watch] = group;
  if (!watch?.pageName) return [];
  const { pageName, shop } = watch;
  return all
    .filter((other) => other.shop !== shop && !group.some((member) => member.id === other.id))
    .map((other) => ({ other, likeness: nameLikeness(pageName, other.pageName ?? '') }))
    .filter(({ likeness }) => likeness >= MIN_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ other }) => other);
}

import type { Watch } from '@/lib/core/watch';
import { conditionNote } from '../format';

/** What tells this offer from others of its product: "lamps.example · Brass · Used". */
export function describeOffer({ shop, variant, condition }: Watch): string {
  return [shop, variant, conditionNote(condition)].filter(Boolean).join(' · ');
}

/** "Arc Lamp · Brass". */
export function nameWithOption({ name, variant }: Watch): string {
  return [name, variant].filter(Boolean).join(' · ');
}

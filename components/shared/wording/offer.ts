import { optionNameOf } from '@/lib/alerts/option-name';
import type { Watch } from '@/lib/core/watch';
import { conditionNote } from '../format';

/** What tells this offer from others of its product: "lamps.example · Brass · Used". */
export function describeOffer(watch: Watch): string {
  return [watch.shop, optionNameOf(watch), conditionNote(watch.condition)].filter(Boolean).join(' · ');
}

/** "Arc Lamp · Brass". */
export function nameWithOption(watch: Watch): string {
  return [watch.name, optionNameOf(watch)].filter(Boolean).join(' · ');
}

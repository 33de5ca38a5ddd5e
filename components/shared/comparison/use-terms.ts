import type { Terms } from '@/lib/core/terms';
import { terms } from '@/lib/storage/comparison';
import { useLive } from '../use-live';
import type { Loaded } from '../use-loaded';

export function useTerms(): Loaded<Terms> {
  return useLive(terms.get, []);
}

import type { Product } from '@/lib/core/groups';
import type { Terms } from '@/lib/core/terms';
import type { Watch } from '@/lib/core/watch';

/** What a product's page is about. */
export interface Shown {
  /** The offer that the address names. */
  watch: Watch;
  product: Product;
  terms: Terms;
  now: number;
}

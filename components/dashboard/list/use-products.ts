import { useLayoutEffect, useState } from 'preact/hooks';
import { useLive } from '@/components/shared/use-live';
import type { Product } from '@/lib/core/groups';
import { listProducts } from '@/lib/storage/groups';

/** Enough watches to fill the first screen. */
const FIRST_WATCHES = 40;

/** The newest products at once, and all of them after the first paint, so that a long list opens as fast as a short one. */
export function useProducts(): { products: Product[] | undefined; isWhole: boolean; error: unknown } {
  const [limit, setLimit] = useState<number | undefined>(FIRST_WATCHES);
  const { value, error } = useLive(async () => ({ products: await listProducts(limit), limit }), [limit]);
  useLayoutEffect(() => {
    if (!value || limit === undefined) return;
    // A hidden tab paints no frame.
    const later = (): unknown => setTimeout(() => setLimit(undefined));
    if (document.hidden) later();
    else requestAnimationFrame(later);
  }, [value]);
  const isWhole = !!value && (value.limit === undefined || value.products.flat().length < FIRST_WATCHES);
  return { products: value?.products, isWhole, error };
}

import type { JSX } from 'preact';
import { formatAgo } from '@/components/shared/format';
import { t } from '@/lib/browser/strings';
import type { Watch } from '@/lib/core/watch';

/** How old the price on show is. */
export function PriceAge({ watch }: { watch: Watch }): JSX.Element | null {
  const { lastSure } = watch.summary;
  return lastSure && <span class="muted small">{t('watchPriceSeen', formatAgo(lastSure.lastAt))}</span>;
}

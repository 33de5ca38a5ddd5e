import type { JSX } from 'preact';
import { Menu } from '@/components/shared/Menu';
import { useAction } from '@/components/shared/use-action';
import { counted, t } from '@/lib/browser/strings';
import { snoozeEnd } from '@/lib/comparison/product';
import type { Product } from '@/lib/core/groups';
import { DAY } from '@/lib/core/time';
import { snooze } from './product-actions';

const DAYS = [1, 7, 30, 90];

export function SnoozeMenu({ products, small }: { products: Product[]; small?: boolean }): JSX.Element {
  const [set] = useAction((days: number | null) => snooze(products, days && Date.now() + days * DAY));
  const isSnoozed = products.some((product) => snoozeEnd(product, Date.now()));
  const items = [
    ...(isSnoozed ? [{ label: t('snoozeEnd'), onSelect: () => set(null) }] : []),
    ...DAYS.map((days) => ({ label: counted('snoozeDays', days), onSelect: () => set(days) })),
  ];
  return <Menu small={small} icon="moon" label={t('snooze')} items={items} />;
}

import type { JSX } from 'preact';
import { BasketTicks } from '@/components/shared/comparison/BasketTicks';
import { t } from '@/lib/browser/strings';
import type { Product } from '@/lib/core/groups';
import { Panel } from '../Panel';

export function BasketsPanel({ product }: { product: Product }): JSX.Element {
  return (
    <Panel title={t('navBaskets')}>
      <BasketTicks products={[product]} />
    </Panel>
  );
}

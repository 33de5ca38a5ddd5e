import type { JSX } from 'preact';
import { Amount } from '@/components/shared/Amount';
import { Button } from '@/components/shared/Button';
import { formatSource } from '@/components/shared/format';
import { t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { Price } from '@/lib/core/reading';
import { ShowOnPage } from './ShowOnPage';
import type { ShopTab } from './tab';

interface PriceChoiceProps {
  tab: ShopTab;
  price: Price;
  onChoose(price: Price): void;
}

/** An amount that the shopper may choose as the price, with what it is. */
export function PriceChoice({ tab, price, onChoose }: PriceChoiceProps): JSX.Element {
  const role = price.roles?.[0];
  const caption = role ? t(`why_${role}`) : (price.context ?? formatSource(price.source));
  return (
    <li class="row">
      <Button class="rival" title={price.context} onClick={() => onChoose(price)}>
        <strong>
          <Amount value={price.value} isRange={price.isRange} period={price.period} />
        </strong>
        <span class="muted small truncate" dir="auto">
          {caption}
        </span>
      </Button>
      <ShowOnPage tab={tab} element={price.element} subject={formatMoney(price.value)} />
    </li>
  );
}

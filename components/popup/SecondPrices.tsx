import type { JSX } from 'preact';
import { Icon } from '@/components/shared/Icon';
import { formatPrice } from '@/lib/alerts/format-price';
import { t } from '@/lib/browser/strings';
import type { Price } from '@/lib/core/reading';
import { PriceChoice } from './PriceChoice';
import type { ShopTab } from './tab';

interface SecondPricesProps {
  tab: ShopTab;
  prices: Price[];
  onChoose(price: Price): void;
}

/** What the shopper could pay instead of the plain price, such as a member's or a subscriber's. */
export function SecondPrices({ tab, prices, onChoose }: SecondPricesProps): JSX.Element | null {
  const [first] = prices;
  const role = first?.roles?.[0];
  if (!first || !role) return null;
  return (
    <details class="second-prices">
      <summary class="row muted small">
        {t('secondPricesAlso', formatPrice(first.value, first.period), t(`why_${role}`))}
        <Icon name="chevronDown" size={14} />
      </summary>
      <section class="rivals" aria-labelledby="second-prices-title">
        <h2 id="second-prices-title">{t('secondPricesTitle')}</h2>
        <ul class="plain-list">
          {prices.map((price) => (
            <PriceChoice key={price.element} tab={tab} price={price} onChoose={onChoose} />
          ))}
        </ul>
      </section>
    </details>
  );
}

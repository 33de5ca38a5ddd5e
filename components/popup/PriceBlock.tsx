import type { ComponentChildren, JSX } from 'preact';
import { Amount } from '@/components/shared/Amount';
import { Badge } from '@/components/shared/Badge';
import { formatSource } from '@/components/shared/format';
import { Notice } from '@/components/shared/Notice';
import { Stock } from '@/components/shared/Stock';
import { t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { Reading } from '@/lib/core/reading';
import { formatUnitPrice } from './field-rows';
import { ShowOnPage } from './ShowOnPage';
import type { ShopTab } from './tab';

interface PriceBlockProps {
  tab: ShopTab;
  reading: Reading;
  /** A way to correct the price. */
  children: ComponentChildren;
}

/** What it costs, whether it is in stock, and where that was read. */
export function PriceBlock({ tab, reading, children }: PriceBlockProps): JSX.Element {
  const { price, sure, conflict, pick, fields } = reading;
  const { listPrice, unitPrice, availability } = fields;
  const isSoldOut = availability?.value === 'OutOfStock';
  const notes = [
    unitPrice && sure && formatUnitPrice(unitPrice.value),
    price && !price.value.currency && t('popupNoCurrency'),
    !price && t(isSoldOut ? 'popupSoldOutHint' : 'popupNoPriceHint'),
  ].filter(Boolean);

  return (
    <div class="price-block">
      <div class="row wrap">
        <p class="price-line">
          {price ? (
            <strong class={sure ? 'price' : 'price muted'} elementtiming="answer">
              <Amount value={price.value} isRange={price.isRange} period={price.period} />
            </strong>
          ) : (
            <strong class="no-price">{t('popupNoPrice')}</strong>
          )}
          {sure && listPrice && (
            <s class="muted">
              <span class="visually-hidden">{t('popupWas')} </span>
              {formatMoney(listPrice.value)}
            </s>
          )}
        </p>
        {price && !sure && <Badge tone="warn">{t('uiUnsure')}</Badge>}
        <Stock availability={availability?.value} />
      </div>
      {notes.length > 0 && <p class="muted small">{notes.join(' · ')}</p>}
      <div class="price-source row wrap small">
        {price && sure && <span class="muted">{formatSource(price.source)}</span>}
        {sure && <ShowOnPage tab={tab} element={price?.element} />}
        {children}
      </div>
      {sure && conflict && (
        <Notice>
          {t(price?.source === 'pick' ? 'popupConflictPick' : 'popupConflict', formatMoney(conflict.value))}
        </Notice>
      )}
      {price && (pick === 'yielded' || pick === 'missing') && (
        <Notice>{t(pick === 'yielded' ? 'popupPickYielded' : 'popupPickMissing')}</Notice>
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { Notice } from '@/components/shared/Notice';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { priceOf } from '@/lib/comparison/prices';
import { formatMoney } from '@/lib/core/money/format';
import { rowNameIn } from '@/lib/core/named-price';
import type { Reading } from '@/lib/core/reading';
import type { Watch } from '@/lib/core/watch';
import { watchesAt } from '@/lib/storage/watches';
import { startWatching } from './actions';
import type { ShopTab } from './tab';

interface WhichOptionProps {
  tab: ShopTab;
  reading: Reading;
  /** The watch of the offer on show, if it has one. */
  watch: Watch | null;
}

/** For a watch of this page whose option is not known: the user says that it is the one on show. */
export function WhichOption({ tab, reading, watch }: WhichOptionProps): JSX.Element | null {
  const { value: here = [] } = useLive(() => watchesAt(reading.url), [reading.url]);
  const [settle, isSettling] = useAction((id: string) => startWatching({ reading, pick: null }, tab, id));
  // The page's own price is no answer for one of its rows.
  const unsettled = (watch ? [watch] : here.filter(({ options }) => !rowNameIn(options))).find(
    ({ choice }) => choice === 'unknown',
  );
  if (!unsettled) return null;
  const price = priceOf(unsettled);
  const button = (!reading.price || reading.sure) && (
    <Button small busy={isSettling} onClick={() => settle(unsettled.id)}>
      {t('whichOptionFollow')}
    </Button>
  );
  return (
    <Notice tone="warn" title={t('whichOptionTitle')} actions={button}>
      {price ? t('whichOptionLastSeen', formatMoney(price)) : t('whichOptionChoose')}
    </Notice>
  );
}

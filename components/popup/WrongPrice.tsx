import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { t } from '@/lib/browser/strings';
import type { Reading } from '@/lib/core/reading';
import { usePicker } from './use-picker';

export function WrongPrice({ tabId, reading }: { tabId: number; reading: Reading }): JSX.Element {
  const [start, busy] = usePicker(tabId);
  return (
    <Button variant="link" small busy={busy} onClick={() => start()}>
      {t(reading.price ? 'pickerWrongPrice' : 'pickerPointAtPrice')}
    </Button>
  );
}

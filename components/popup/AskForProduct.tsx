import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import type { PageResult } from '@/lib/core/page-result';
import { secrets } from '@/lib/storage/settings';
import { useConsult } from './use-consult';

interface AskForProductProps {
  tabId: number;
  onResult(result: PageResult): void;
}

/** Offers the model, if one is set up, for a page on which Pricemark sees no product. */
export function AskForProduct({ tabId, onResult }: AskForProductProps): JSX.Element | null {
  const { value: hasModel } = useLive(async () => (await secrets.get()).model !== null, []);
  const { ask, status, isFruitless } = useConsult(tabId, onResult);
  if (!hasModel || status) return status;
  return isFruitless ? (
    <p class="muted small" role="status">
      {t('modelFoundNoProduct')}
    </p>
  ) : (
    <Button variant="link" icon="sparkle" onClick={() => ask('consult')}>
      {t('modelAsk')}
    </Button>
  );
}

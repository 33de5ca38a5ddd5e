import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { checkProgress } from '@/lib/storage/check-requests';
import { checkNow } from '../watch-actions';

export function CheckAll(): JSX.Element {
  const { value: progress } = useLive(checkProgress, []);
  const [checkAll, isAsking] = useAction(() => checkNow(null));
  return (
    <>
      {progress && (
        <label class="row muted small">
          {t('watchlistProgress', progress.done, progress.total)}
          <progress value={progress.done} max={progress.total} />
        </label>
      )}
      <Button icon="refresh" busy={isAsking} onClick={checkAll}>
        {t('watchlistCheckAll')}
      </Button>
    </>
  );
}

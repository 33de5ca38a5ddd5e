import './deleted.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '@/components/shared/Button';
import { EmptyState } from '@/components/shared/EmptyState';
import { formatAgo } from '@/components/shared/format';
import { Pending } from '@/components/shared/Pending';
import { restoreWatches } from '@/components/shared/stop-watching';
import { Thumbnail } from '@/components/shared/Thumbnail';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { describeOffer } from '@/components/shared/wording/offer';
import { counted, t } from '@/lib/browser/strings';
import type { Watch } from '@/lib/core/watch';
import { KEPT_DAYS, listDeleted } from '@/lib/storage/deleted';
import { askWatching } from '@/lib/tracking/client';
import { CurrentPrice } from '../CurrentPrice';
import { Dialog } from '../Dialog';
import { usePaging } from '../use-paging';

/** The button that was pressed leaves with its row. */
function sayAndRefocus(message: string): void {
  showToast(message);
  document.querySelector('main')?.focus({ preventScroll: true });
}

function ForgetDialog({ watches, onClose }: { watches: Watch[]; onClose(): void }): JSX.Element {
  const [forget, isForgetting] = useAction(async () => {
    await askWatching('forgetDeleted', { ids: watches.map(({ id }) => id) }).finally(onClose);
    sayAndRefocus(counted('deletedForgotten', watches.length));
  });
  return (
    <Dialog title={counted('deletedForgetQuestion', watches.length)} onClose={onClose}>
      <p>{t('deletedForgetWarning')}</p>
      <div class="row dialog-actions">
        <Button variant="danger" busy={isForgetting} onClick={forget}>
          {t('eraseConfirm')}
        </Button>
      </div>
    </Dialog>
  );
}

export function DeletedView(): JSX.Element {
  const { value: deleted, error } = useLive(listDeleted, []);
  const [shown, more] = usePaging(deleted ?? []);
  const [toForget, setToForget] = useState<Watch[] | null>(null);
  const [restore] = useAction(async (watches: Watch[]) => {
    await restoreWatches(watches);
    sayAndRefocus(counted('deletedRestored', watches.length));
  });

  if (!deleted) return <Pending error={error} />;
  if (deleted.length === 0) {
    return (
      <div class="card roomy">
        <EmptyState icon="trash" title={t('deletedEmpty')}>
          {t('deletedIntro', KEPT_DAYS)}
        </EmptyState>
      </div>
    );
  }
  const all = deleted.map(({ watch }) => watch);
  return (
    <div class="card stack">
      <div class="row wrap">
        <p class="muted deleted-intro">{t('deletedIntro', KEPT_DAYS)}</p>
        <Button small onClick={() => restore(all)}>
          {t('deletedRestoreAll')}
        </Button>
        <Button small variant="danger" onClick={() => setToForget(all)}>
          {t('deletedForgetAll')}
        </Button>
      </div>
      <ul class="plain-list divided">
        {shown.map(({ id, watch, deletedAt }) => (
          <li key={id} class="product-cell deleted-row">
            {/* No picture: showing it would be a request to a shop that is no longer watched. */}
            <Thumbnail src={null} size={36} />
            <div class="grow">
              <p class="truncate" dir="auto">
                {watch.name}
              </p>
              <p class="muted small clamp">
                {describeOffer(watch)} · {t('deletedWhen', formatAgo(deletedAt))}
              </p>
            </div>
            <CurrentPrice watch={watch} />
            <Button small aria-label={t('deletedRestoreOne', watch.name)} onClick={() => restore([watch])}>
              {t('deletedRestore')}
            </Button>
            <IconButton
              small
              icon="trash"
              label={t('deletedForgetOne', watch.name)}
              onClick={() => setToForget([watch])}
            />
          </li>
        ))}
      </ul>
      {more}
      {toForget && <ForgetDialog watches={toForget} onClose={() => setToForget(null)} />}
    </div>
  );
}

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Amount } from '@/components/shared/Amount';
import { Button, IconButton } from '@/components/shared/Button';
import { Pending } from '@/components/shared/Pending';
import { TimeAgo } from '@/components/shared/TimeAgo';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { counted, t } from '@/lib/browser/strings';
import { askBrowsing } from '@/lib/browsing/client';
import { shopOf } from '@/lib/core/offer';
import type { SeenOffer } from '@/lib/core/seen';
import { listSeen } from '@/lib/storage/seen';
import { Dialog } from '../Dialog';
import { usePaging } from '../use-paging';

function SeenRow({ seen, onForget }: { seen: SeenOffer; onForget(): void }): JSX.Element {
  const { url, pageName, variant, history, lastAt } = seen;
  const [name, last] = [pageName || url, history.at(-1)];
  return (
    <li class="row">
      <div class="grow">
        <a class="name-link clamp" dir="auto" href={url} target="_blank" rel="noreferrer">
          {name}
        </a>
        <p class="muted small truncate">
          {[variant, shopOf(url)].filter(Boolean).join(' · ')} · <TimeAgo at={lastAt} />
        </p>
      </div>
      {last?.price && <Amount value={last.price} isRange={last.isRange} />}
      <IconButton small icon="trash" label={t('seenForget', name)} onClick={onForget} />
    </li>
  );
}

/** All that "Remember prices I see" holds. */
export function SeenDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { value: all, error } = useLive(listSeen, []);
  const [search, setSearch] = useState('');
  const [isAsking, setAsking] = useState(false);
  const searchField = useRef<HTMLInputElement>(null);
  const [forget] = useAction(async (key: string | null) => {
    searchField.current?.focus();
    await askBrowsing('forgetSeen', key);
    setAsking(false);
  });
  const wanted = search.trim().toLowerCase();
  const found = (all ?? []).filter(({ pageName, url }) => `${pageName} ${shopOf(url)}`.toLowerCase().includes(wanted));
  const [shown, more] = usePaging(found, wanted);

  return (
    <Dialog title={t('seenTitle')} onClose={onClose}>
      <input
        ref={searchField}
        type="search"
        aria-label={t('seenSearch')}
        placeholder={t('seenSearch')}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {!all && <Pending error={error} />}
      {all && found.length === 0 && <p class="muted">{t(all.length > 0 ? 'seenNoMatch' : 'seenEmpty')}</p>}
      <div class="seen-list" hidden={found.length === 0}>
        <ul class="plain-list divided">
          {shown.map((seen) => (
            <SeenRow key={seen.offerKey} seen={seen} onForget={() => forget(seen.offerKey)} />
          ))}
        </ul>
        {more}
      </div>
      {!!all?.length && (
        <div class="row wrap dialog-actions">
          {isAsking && <p role="status">{counted('seenForgetQuestion', all.length)}</p>}
          <Button
            variant={isAsking ? 'danger' : 'secondary'}
            onClick={() => (isAsking ? forget(null) : setAsking(true))}
          >
            {t(isAsking ? 'seenForgetConfirm' : 'seenForgetAll')}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

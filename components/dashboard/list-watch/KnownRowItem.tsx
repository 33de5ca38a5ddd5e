import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Amount } from '@/components/shared/Amount';
import { Badge } from '@/components/shared/Badge';
import { Button, IconButton } from '@/components/shared/Button';
import { Change } from '@/components/shared/Change';
import { formatDateTime } from '@/components/shared/format';
import { Icon } from '@/components/shared/Icon';
import { watchHref } from '@/components/shared/route';
import { saveThenRequest } from '@/components/shared/save-then-request';
import { Thumbnail } from '@/components/shared/Thumbnail';
import { useAction } from '@/components/shared/use-action';
import { type MessageKey, t } from '@/lib/browser/strings';
import { changesOf, type KnownRow } from '@/lib/core/list-watch/row';
import { askWatching } from '@/lib/tracking/client';
import { ChangeLine } from './ChangeLine';
import { RowName } from './RowName';

const STATES: Record<KnownRow['state'], MessageKey | null> = {
  listed: null,
  missing: 'listRowsMissing',
  beyond: 'listRowsBeyond',
  gone: 'listChange_gone',
};

function OwnWatch({ row, url, watchId }: { row: KnownRow; url: string; watchId: string | undefined }): JSX.Element {
  const { name, image } = row;
  const [watch, busy] = useAction(() => saveThenRequest(askWatching('watchAddresses', [{ url, name, image }]), [url]));
  return watchId ? (
    <a class="button button-small button-quiet" href={watchHref(watchId)}>
      <Icon name="check" size={14} />
      {t('listWatched')}
    </a>
  ) : (
    <Button small icon="bell" aria-label={t('listTickRow', name ?? url)} busy={busy} onClick={() => watch()}>
      {t('listWatchTicked')}
    </Button>
  );
}

/** `watchId` is that of the row's own watch, if it has one. */
export function KnownRowItem({ row, watchId }: { row: KnownRow; watchId: string | undefined }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { name, url, image, price, isRange, isSoldOut, state, history } = row;
  const note = STATES[state] ?? (isSoldOut ? 'uiSoldOut' : null);
  return (
    <li>
      <div class="known-row">
        <Thumbnail src={image} />
        <div class="cell-lines">
          <RowName row={row} />
          {note && <Badge>{t(note)}</Badge>}
        </div>
        <div class="row known-row-price">
          <Change from={history[0]?.price} to={price} />
          {price && <Amount value={price} isRange={isRange} />}
        </div>
        <div class="row known-row-actions">
          {url && <OwnWatch row={row} url={url} watchId={watchId} />}
          <IconButton
            small
            icon="clock"
            label={t('listRowsHistory', name ?? t('listUnnamedRow'))}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          />
        </div>
      </div>
      {isOpen && (
        <ul class="plain-list known-row-history">
          {changesOf(row)
            .reverse()
            .map((change) => (
              <ChangeLine key={change.at} change={change}>
                <span class="muted">{formatDateTime(change.at)}</span>
              </ChangeLine>
            ))}
        </ul>
      )}
    </li>
  );
}

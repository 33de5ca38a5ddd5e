import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Amount } from '@/components/shared/Amount';
import { Badge } from '@/components/shared/Badge';
import { Button, IconButton } from '@/components/shared/Button';
import { Change } from '@/components/shared/Change';
import { formatDateTime } from '@/components/shared/format';
import { Icon } from '@/components/shared/Icon';
import { watchHref } from '@/components/shared/route';
import { Thumbnail } from '@/components/shared/Thumbnail';
import { useAction } from '@/components/shared/use-action';
import { type MessageKey, t } from '@/lib/browser/strings';
import { changesOf, type KnownRow } from '@/lib/core/list-watch/row';
import { ChangeLine } from './ChangeLine';
import { RowName } from './RowName';

const STATES: Record<Exclude<KnownRow['state'], 'listed'>, MessageKey> = {
  missing: 'listRowsMissing',
  beyond: 'listRowsBeyond',
  gone: 'listChange_gone',
};

function noteOf({ state, isSoldOut, lacksPrice, price }: KnownRow): MessageKey | null {
  if (state !== 'listed') return STATES[state];
  if (isSoldOut) return 'uiSoldOut';
  return lacksPrice && price ? 'listRowsLastPrice' : null;
}

interface KnownRowProps {
  row: KnownRow;
  /** The id of the row's own watch, if it has one. */
  watchId: string | undefined;
  /** Gives the row a watch of its own. */
  onWatch(url: string): Promise<unknown>;
}

function OwnWatch({ row: { name }, url, watchId, onWatch }: KnownRowProps & { url: string }): JSX.Element {
  const [watch, busy] = useAction(() => onWatch(url));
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

export function KnownRowItem({ row, details, watchId, onWatch }: KnownRowProps & { details: string[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { name, url, image, price, isRange, unit, period, history } = row;
  const note = noteOf(row);
  const comparable = history.findLast(({ kind }) => kind === 'repriced') ?? history[0];
  return (
    <li>
      <div class="known-row">
        <Thumbnail src={image} />
        <div class="cell-lines">
          <RowName row={row} />
          {details.length > 0 && (
            <span class="muted small truncate" dir="auto">
              {details.join(' · ')}
            </span>
          )}
          {note && <Badge>{t(note)}</Badge>}
        </div>
        <div class="row known-row-price">
          <Change from={comparable?.price} to={price} />
          {price && <Amount value={price} isRange={isRange} period={period} />}
          {price && unit && <span class="muted small">/{unit}</span>}
        </div>
        <div class="row known-row-actions">
          {url && <OwnWatch row={row} url={url} watchId={watchId} onWatch={onWatch} />}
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

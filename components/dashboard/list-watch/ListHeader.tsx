import type { JSX } from 'preact';
import { Button, IconButton } from '@/components/shared/Button';
import { useExport } from '@/components/shared/export/use-export';
import { formatAgo } from '@/components/shared/format';
import { checkListNow, stopWatchingList } from '@/components/shared/list-watch/actions';
import { Menu, type MenuItem } from '@/components/shared/Menu';
import { pageHref } from '@/components/shared/route';
import { useAction } from '@/components/shared/use-action';
import { type MessageKey, t } from '@/lib/browser/strings';
import type { ListWatch } from '@/lib/core/list-watch/watch';
import { shopOf } from '@/lib/core/offer';
import { FORMAT_NAMES, TABLE_FORMATS } from '@/lib/import-export/formats';
import { exportListChanges, exportListRows } from '@/lib/import-export/list-watch-tables';
import { askLists } from '@/lib/tracking/lists/client';
import { useTitle } from '../PageHeader';
import { ShopLink } from '../ShopLink';
import { useNow } from '../use-now';

function Export({ watch }: { watch: ListWatch }): JSX.Element {
  const [run, busy] = useExport();
  const inEachFormat = (key: MessageKey, save: typeof exportListRows): MenuItem[] =>
    FORMAT_NAMES.map((format) => ({
      label: t(key, TABLE_FORMATS[format].label),
      onSelect: () => run(() => save(format, watch)),
    }));
  const items = [
    ...inEachFormat('listExportRowsAs', exportListRows),
    ...inEachFormat('listExportChangesAs', exportListChanges),
  ];
  return <Menu label={t('exportMenu')} icon="download" busy={busy} disabled={!watch.lastRun} items={items} />;
}

export function ListHeader({ watch }: { watch: ListWatch }): JSX.Element {
  const { id, name, url, paused, allowed, lastCheck, requestedAt } = watch;
  useTitle(name);
  const now = useNow();
  const [check, isAsking] = useAction(() => checkListNow(watch));
  const [togglePause] = useAction(() => askLists('editList', { id, paused: !paused }));
  const [removeAndLeave, isRemoving] = useAction(async () => {
    location.hash = pageHref('list');
    await stopWatchingList(watch);
  });
  const notes = [shopOf(url), lastCheck && t('listWatchChecked', formatAgo(lastCheck.at, now))];

  return (
    <header class="product-top">
      <div class="product-identity">
        <h1 class="clamp" dir="auto" title={name}>
          {name}
        </h1>
        <p class="muted truncate">{notes.filter(Boolean).join(' · ')}</p>
      </div>
      <div class="row wrap">
        <ShopLink url={url} look="button-primary">
          {t('listWatchOpenShop')}
        </ShopLink>
        <Button icon="refresh" disabled={!allowed} busy={isAsking || requestedAt !== null} onClick={check}>
          {t('watchCheckNow')}
        </Button>
        <Button icon={paused ? 'play' : 'pause'} onClick={togglePause}>
          {t(paused ? 'watchResume' : 'watchPause')}
        </Button>
        <Export watch={watch} />
        <IconButton variant="danger" icon="trash" label={t('watchDelete')} busy={isRemoving} onClick={removeAndLeave} />
      </div>
    </header>
  );
}

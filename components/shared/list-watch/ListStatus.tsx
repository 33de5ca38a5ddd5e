import type { JSX } from 'preact';
import { requestSites } from '@/lib/browser/sites';
import { t } from '@/lib/browser/strings';
import type { ListWatch } from '@/lib/core/list-watch/watch';
import { askLists } from '@/lib/tracking/lists/client';
import { listStateOf } from '@/lib/tracking/lists/health';
import { Button } from '../Button';
import { Notice } from '../Notice';
import { useAction } from '../use-action';
import { describeListState } from './wording';

/** Why a list is not up to date, and what to do about it. Nothing while it is. */
export function ListStatus({ watch }: { watch: ListWatch }): JSX.Element | null {
  const [allow] = useAction(() => requestSites([watch.url]));
  const [accept] = useAction(() => askLists('acceptStrays', { id: watch.id }));
  const state = listStateOf(watch);
  if (state === 'ok') return null;
  const { label, detail, tone } = describeListState(state);
  const remedy =
    (state === 'not-allowed' && (
      <Button small variant="primary" onClick={allow}>
        {t('watchAllow')}
      </Button>
    )) ||
    (state === 'lost-filter' && (
      <Button small onClick={accept}>
        {t('listWatchAcceptStrays')}
      </Button>
    ));
  return (
    <Notice tone={tone} title={label} actions={remedy}>
      {detail}
    </Notice>
  );
}

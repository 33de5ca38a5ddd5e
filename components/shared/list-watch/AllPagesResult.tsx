import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, t } from '@/lib/browser/strings';
import { MAX_ROWS } from '@/lib/core/list-watch/limits';
import { Button } from '../Button';
import { focusOnMount } from '../focus';
import { FullList } from '../lists/FullList';
import { Notice } from '../Notice';
import { joined } from './joined';
import type { AllPages } from './use-all-pages';
import { describeExtent, describeListState } from './wording';

const rowsIn = ({ pages }: AllPages): number => pages.reduce((sum, { rows }) => sum + rows.length, 0);

function describeEnd(state: AllPages, end: NonNullable<AllPages['end']>): string {
  const extent = describeExtent(rowsIn(state), state.pages.length);
  switch (end) {
    case 'end':
      return t('allPagesDone', extent);
    case 'limit':
      return t('allPagesLimit', extent);
    case 'dead-end':
      return t('allPagesDeadEnd', extent);
    case 'cancelled':
      return t('allPagesCancelled', extent);
    case 'too-long':
      return t('allPagesTooLong', extent, MAX_ROWS.toLocaleString());
    case 'needs-visit':
      return t('allPagesPrivate');
    default: {
      const { label } = describeListState(end);
      return state.pages.length > 0 ? t('allPagesFailed', extent, label) : t('allPagesNothing', label);
    }
  }
}

export function AllPagesProgress({ state, onCancel }: { state: AllPages; onCancel(): void }): JSX.Element {
  return (
    <section class="card stack all-pages-card">
      <p role="status">{t('allPagesProgress', state.pages.length + 1, counted('listWatchRowCount', rowsIn(state)))}</p>
      <progress aria-label={t('allPagesExport')} />
      <div ref={(holder) => focusOnMount(holder?.querySelector('button') ?? null)}>
        <Button onClick={onCancel}>{t('allPagesCancel')}</Button>
      </div>
    </section>
  );
}

interface AllPagesResultProps {
  state: AllPages;
  end: NonNullable<AllPages['end']>;
  name: string;
}

/** How the reading ended, and the rows that it got. */
export function AllPagesResult({ state, end, name }: AllPagesResultProps): JSX.Element {
  const [first, ...others] = state.pages;
  const list = useMemo(() => first && joined(first, ...others), [state]);
  return (
    <>
      <Notice tone={end === 'end' ? 'good' : end === 'cancelled' ? 'neutral' : 'warn'}>
        {describeEnd(state, end)}
      </Notice>
      {list && <FullList list={list} name={name} />}
    </>
  );
}

import type { JSX } from 'preact';
import { formatDate } from '@/components/shared/format';
import { t } from '@/lib/browser/strings';
import type { RowChange } from '@/lib/core/list-watch/row';
import { Panel } from '../Panel';
import { usePaging } from '../use-paging';
import { ChangeLine } from './ChangeLine';
import { RowName } from './RowName';

/** `changes` has the newest first. */
export function ChangesPanel({ changes, since }: { changes: RowChange[]; since: number }): JSX.Element {
  const [shown, more] = usePaging(changes);
  const byDate = Map.groupBy(shown, ({ at }) => formatDate(at));
  return (
    <Panel title={t('listChangesTitle')}>
      {changes.length === 0 ? (
        <p class="muted">{t('listChangesNone', formatDate(since))}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section class="history stack" aria-label={t('listChangesTitle')} tabIndex={0}>
          {[...byDate].map(([date, ofDate]) => (
            <div key={date}>
              <h3 class="muted small">{date}</h3>
              <ul class="plain-list">
                {ofDate.map((change) => (
                  <ChangeLine key={`${change.row.id} ${change.at}`} change={change}>
                    <RowName row={change.row} />
                  </ChangeLine>
                ))}
              </ul>
            </div>
          ))}
          {more}
        </section>
      )}
    </Panel>
  );
}

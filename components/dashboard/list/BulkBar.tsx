import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '@/components/shared/Button';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import type { Watch } from '@/lib/core/watch';
import { ExportMenu } from '../ExportMenu';
import { WatchButtons } from '../WatchButtons';
import { remove } from '../watch-actions';
import { TagDialog } from './TagDialog';

interface BulkBarProps {
  watches: Watch[];
  knownTags: string[];
  onClear(): void;
}

/** What can be done to the selected watches. */
export function BulkBar({ watches, knownTags, onClear }: BulkBarProps): JSX.Element {
  const [isTagging, setTagging] = useState(false);
  const [removeAll, isRemoving] = useAction(() => remove(watches));
  return (
    <section class="row wrap bulk-bar" aria-label={t('bulkLabel')}>
      <IconButton small icon="close" label={t('bulkClear')} onClick={onClear} />
      <strong class="grow">{t('bulkCount', watches.length.toLocaleString())}</strong>
      <WatchButtons small watches={watches} />
      <Button small icon="tag" onClick={() => setTagging(true)}>
        {t('bulkTag')}
      </Button>
      <ExportMenu small watchIds={watches.map((watch) => watch.id)} />
      <Button small variant="danger" icon="trash" busy={isRemoving} onClick={removeAll}>
        {t('watchDelete')}
      </Button>
      {isTagging && <TagDialog watches={watches} knownTags={knownTags} onClose={() => setTagging(false)} />}
    </section>
  );
}

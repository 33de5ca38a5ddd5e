import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '@/components/shared/Button';
import { Menu } from '@/components/shared/Menu';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import type { Terms } from '@/lib/core/terms';
import { idsOf } from '@/lib/storage/groups';
import { ExportMenu } from '../ExportMenu';
import { link } from '../product-actions';
import { SnoozeMenu } from '../SnoozeMenu';
import { WatchButtons } from '../WatchButtons';
import { remove } from '../watch-actions';
import { BasketDialog, IntervalDialog, RuleDialog } from './bulk-dialogs';
import type { Row } from './rows';
import { TagDialog } from './TagDialog';

interface BulkBarProps {
  rows: Row[];
  knownTags: string[];
  terms: Terms;
  onClear(): void;
}

/** What can be done to the selected products. */
export function BulkBar({ rows, knownTags, terms, onClear }: BulkBarProps): JSX.Element {
  const [dialog, setDialog] = useState<'tags' | 'basket' | 'rule' | 'interval' | null>(null);
  const [watches, products] = [rows.flatMap(({ offers }) => offers), rows.map(({ product }) => product)];
  const [removeAll, isRemoving] = useAction(() => remove(watches));
  const [linkAll] = useAction(() => link([products]));
  const onClose = (): void => setDialog(null);
  const settings = [
    { label: t('bulkRule'), onSelect: () => setDialog('rule') },
    { label: t('bulkInterval'), onSelect: () => setDialog('interval') },
    ...(rows.length > 1 ? [{ label: t('bulkLink'), onSelect: linkAll }] : []),
  ];
  return (
    <section class="row wrap bulk-bar" aria-label={t('bulkLabel')}>
      <IconButton small icon="close" label={t('bulkClear')} onClick={onClear} />
      <strong class="grow">{t('bulkCount', rows.length.toLocaleString())}</strong>
      <WatchButtons small watches={watches} />
      <SnoozeMenu small products={products} />
      <Button small icon="tag" onClick={() => setDialog('tags')}>
        {t('bulkTag')}
      </Button>
      <Button small icon="basket" onClick={() => setDialog('basket')}>
        {t('bulkBasket')}
      </Button>
      <Menu small icon="settings" label={t('bulkMore')} items={settings} />
      <ExportMenu small watchIds={idsOf(watches)} />
      <Button small variant="danger" icon="trash" busy={isRemoving} onClick={removeAll}>
        {t('watchDelete')}
      </Button>
      {dialog === 'tags' && <TagDialog watches={watches} count={rows.length} knownTags={knownTags} onClose={onClose} />}
      {dialog === 'basket' && <BasketDialog products={products} onClose={onClose} />}
      {dialog === 'rule' && <RuleDialog products={products} terms={terms} onClose={onClose} />}
      {dialog === 'interval' && <IntervalDialog watches={watches} onClose={onClose} />}
    </section>
  );
}

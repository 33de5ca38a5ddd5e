import type { JSX } from 'preact';
import { IconButton } from '@/components/shared/Button';
import { focusOnMount } from '@/components/shared/focus';
import { t } from '@/lib/browser/strings';
import { EntitiesPanel, ListsPanel } from './lazy-views';
import type { ShopTab } from './tab';

export function PageData({ tab, onBack }: { tab: ShopTab; onBack(): void }): JSX.Element {
  return (
    <>
      <header class="row">
        <IconButton small icon="chevronLeft" label={t('popupBack')} onClick={onBack} />
        <h1 ref={focusOnMount} tabIndex={-1}>
          {t('popupPageData')}
        </h1>
      </header>
      <EntitiesPanel tabId={tab.id} />
      <ListsPanel tabId={tab.id} url={tab.url} />
    </>
  );
}

import type { JSX } from 'preact';
import { Button, IconButton } from '@/components/shared/Button';
import { showFailure } from '@/components/shared/Toast';
import { inject } from '@/lib/browser/page-script';
import { t } from '@/lib/browser/strings';
import type { HighlighterApi } from '@/lib/extract/dom/highlight';
import type { ShopTab } from './tab';

interface ShowOnPageProps {
  tab: ShopTab;
  /** The path of the element to highlight. A value that stands only in the markup has none. */
  element: string | undefined;
  /** Makes the button an icon, named for this value. */
  subject?: string;
}

export function ShowOnPage({ tab, element, subject }: ShowOnPageProps): JSX.Element | null {
  if (!element) return null;
  const show = (): void => void inject<HighlighterApi>(tab.id, 'highlighter')('show', element).catch(showFailure);
  return subject ? (
    <IconButton small icon="eye" label={t('popupShowSubjectOnPage', subject)} onClick={show} />
  ) : (
    <Button small variant="link" onClick={show}>
      {t('popupShowOnPage')}
    </Button>
  );
}

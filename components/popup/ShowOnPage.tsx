import type { JSX } from 'preact';
import { Button, IconButton } from '@/components/ui/Button';
import { showFailure } from '@/components/ui/Toast';
import type { HighlighterApi } from '@/lib/page/highlight';
import { inject } from '@/lib/platform/page-script';
import { t } from '@/lib/platform/strings';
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

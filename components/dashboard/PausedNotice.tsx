import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { Notice } from '@/components/shared/Notice';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { settings } from '@/lib/storage/settings';
import { askWatching } from '@/lib/tracking/client';

/** Shows while all checks are paused, so that the pause is never forgotten. */
export function PausedNotice(): JSX.Element | null {
  const { value } = useLive(settings.get, []);
  const [resume] = useAction(() => askWatching('saveSettings', { paused: false }));
  if (!value?.paused) return null;
  const action = (
    <Button small onClick={resume}>
      {t('dashboardResumeAll')}
    </Button>
  );
  return (
    <Notice tone="warn" icon="pause" actions={action}>
      {t('dashboardAllPaused')}
    </Notice>
  );
}

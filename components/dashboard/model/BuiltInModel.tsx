import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { Notice } from '@/components/shared/Notice';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import { type Availability, downloadBuiltIn } from '@/lib/llm/built-in';

interface BuiltInModelProps {
  availability: Availability;
  onDownloaded(): void;
}

export function BuiltInModel({ availability, onDownloaded }: BuiltInModelProps): JSX.Element {
  const [share, setShare] = useState(0);
  const [failure, setFailure] = useState<string | null>(null);
  const [download, busy] = useAction(async () => {
    setFailure(null);
    await downloadBuiltIn(setShare).then(onDownloaded, ({ message }: Error) => setFailure(message));
  });
  if (availability === 'unavailable') return <Notice tone="warn">{t('modelBuiltInGone')}</Notice>;
  if (availability === 'available') return <Notice>{t('modelBuiltInReady')}</Notice>;

  return (
    <>
      <p>{t('modelBuiltInIntro')}</p>
      <div class="row wrap">
        <Button variant="primary" icon="download" busy={busy} onClick={() => download()}>
          {t(availability === 'downloading' ? 'modelFollowDownload' : 'modelDownload')}
        </Button>
        {busy && (
          <label class="row muted small">
            <progress value={share} />
            {share < 1
              ? t('modelDownloading', share.toLocaleString(undefined, { style: 'percent' }))
              : t('modelUnpacking')}
          </label>
        )}
      </div>
      {failure !== null && <Notice tone="bad">{t('modelDownloadFailed', failure)}</Notice>}
    </>
  );
}

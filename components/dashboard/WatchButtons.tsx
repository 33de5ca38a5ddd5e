import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import type { Watch } from '@/lib/core/watch';
import { checkNow, setPaused } from './watch-actions';

/** Check now, and pause or resume, for one watch or a selection. */
export function WatchButtons({ watches, small }: { watches: Watch[]; small?: boolean }): JSX.Element {
  const arePaused = watches.every((watch) => watch.paused);
  const areChecking = watches.every((watch) => watch.requestedAt !== null);
  const [check, isAsking] = useAction(() => checkNow(watches));
  const [togglePause] = useAction(() => setPaused(watches, !arePaused));
  return (
    <>
      <Button small={small} icon="refresh" busy={isAsking || areChecking} onClick={check}>
        {t('watchCheckNow')}
      </Button>
      <Button small={small} icon={arePaused ? 'play' : 'pause'} onClick={togglePause}>
        {t(arePaused ? 'watchResume' : 'watchPause')}
      </Button>
    </>
  );
}

import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import { isRushed, RUSH_LENGTH } from '@/lib/core/rush';
import { isSoldOut } from '@/lib/core/stock';
import type { Watch } from '@/lib/core/watch';
import { settings } from '@/lib/storage/settings';
import { askWatching } from '@/lib/tracking/client';
import { Button } from './Button';
import { formatDateTime } from './format';
import { Notice } from './Notice';
import { useAction } from './use-action';
import { useLive } from './use-live';

/** Offers to check a sold-out product every few minutes for a day, where checks run at all. */
export function Rush({ watch }: { watch: Watch }): JSX.Element | null {
  const { value: overall } = useLive(settings.get, []);
  const until = isRushed(watch, Date.now()) ? watch.rushUntil : null;
  const [toggle] = useAction(() =>
    askWatching('editWatches', [{ id: watch.id, rushUntil: until ? null : Date.now() + RUSH_LENGTH }]),
  );
  const isChecked = watch.allowed && !watch.paused && overall?.paused === false && watch.check.state !== 'blocked';
  if (!isSoldOut(watch) || !isChecked) return null;
  const button = (
    <Button small onClick={toggle}>
      {t(until ? 'rushStop' : 'rushStart')}
    </Button>
  );
  return (
    <Notice tone={until ? 'accent' : 'neutral'} icon="clock" actions={button}>
      {until ? t('rushUntil', formatDateTime(until)) : t('rushOffer')}
    </Notice>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { Pending } from '@/components/shared/Pending';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { counted, t } from '@/lib/browser/strings';
import { askBrowsing } from '@/lib/browsing/client';
import { SEEN_LIMITS } from '@/lib/core/seen';
import { browsing, countSeen } from '@/lib/storage/seen';
import { Panel } from '../Panel';
import { SeenDialog } from './SeenDialog';
import { Switch } from './Switch';

export function BrowsingPanel(): JSX.Element {
  const { value, error } = useLive(() => Promise.all([browsing.get(), countSeen()]), []);
  const [isListing, setListing] = useState(false);
  const [save] = useAction(async (change: Partial<Awaited<ReturnType<typeof browsing.get>>>) => {
    await askBrowsing('setBrowsing', change);
    showToast(t('detailsSaved'));
  });
  if (!value) return <Pending error={error} />;
  const [choices, count] = value;

  return (
    <Panel title={t('browsingTitle')} intro={t('browsingIntro')}>
      <Switch
        label={t('seenSwitch')}
        hint={t('seenHint', SEEN_LIMITS.offers.toLocaleString(), SEEN_LIMITS.days)}
        isOn={choices.remembersPrices}
        onChange={(remembersPrices) => save({ remembersPrices })}
      >
        {(choices.remembersPrices || count > 0) && (
          <div class="row wrap">
            <Button small onClick={() => setListing(true)}>
              {t('seenShow')}
            </Button>
            <span class="muted small">{counted('seenCount', count)}</span>
          </div>
        )}
      </Switch>
      <Switch
        label={t('chipSwitch')}
        hint={t('chipHint')}
        isOn={choices.showsChip}
        onChange={(showsChip) => save({ showsChip })}
      />
      {isListing && <SeenDialog onClose={() => setListing(false)} />}
    </Panel>
  );
}

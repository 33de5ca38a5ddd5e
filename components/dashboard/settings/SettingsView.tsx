import './settings.css';
import type { JSX } from 'preact';
import { Field } from '@/components/shared/Field';
import { Pending } from '@/components/shared/Pending';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import type { Settings } from '@/lib/core/settings';
import { listChannels } from '@/lib/storage/channels';
import { secrets, settings } from '@/lib/storage/settings';
import { askWatching } from '@/lib/tracking/client';
import { IntervalOptions, OVERALL_INTERVALS } from '../IntervalOptions';
import { Panel } from '../Panel';
import { BrowsingPanel } from './BrowsingPanel';
import { ChannelsPanel } from './channels/ChannelsPanel';
import { ErasePanel } from './ErasePanel';
import { SitesPanel } from './SitesPanel';
import { TimingPanel } from './TimingPanel';

function ChecksPanel({ intervalHours, paused }: Settings): JSX.Element {
  const [save] = useAction(async (change: Partial<Settings>) => {
    await askWatching('saveSettings', change);
    showToast(t('detailsSaved'));
  });
  return (
    <Panel title={t('settingsChecks')} intro={t('settingsChecksIntro')}>
      <div class="settings-checks">
        <Field label={t('settingsInterval')}>
          <select
            value={intervalHours}
            onChange={(event) => save({ intervalHours: Number(event.currentTarget.value) })}
          >
            <IntervalOptions usual={OVERALL_INTERVALS} current={intervalHours} />
          </select>
        </Field>
        <label class="choice">
          <input type="checkbox" checked={paused} onChange={(event) => save({ paused: event.currentTarget.checked })} />
          {t('settingsPause')}
        </label>
      </div>
    </Panel>
  );
}

export function SettingsView(): JSX.Element {
  const { value, error } = useLive(() => Promise.all([settings.get(), secrets.get(), listChannels()]), []);
  if (!value) return <Pending error={error} />;
  const [general, endpoints, channels] = value;
  return (
    <>
      <ChecksPanel {...general} />
      <ChannelsPanel channels={channels} />
      <TimingPanel {...general} />
      <BrowsingPanel />
      <SitesPanel endpoints={endpoints} channels={channels} />
      <ErasePanel />
      {t('uiLanguage') !== 'en' && <p class="muted small">{t('uiMachineTranslated')}</p>}
    </>
  );
}

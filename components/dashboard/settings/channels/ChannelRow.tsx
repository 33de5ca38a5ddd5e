import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { Notice } from '@/components/shared/Notice';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { channelName, kindName } from '@/components/shared/wording/channel';
import type { Result } from '@/lib/alerts/channels/send';
import { askAlerts } from '@/lib/alerts/client';
import { isSendingAllowed, requestSending } from '@/lib/browser/recipients';
import { t } from '@/lib/browser/strings';
import type { Channel } from '@/lib/core/channel';
import { usePermissions } from '../use-permissions';

function Status({ channel, tested }: { channel: Channel; tested: Result | null }): JSX.Element | null {
  const { url, problem } = channel;
  const { value: isAllowed = true } = usePermissions(() => isSendingAllowed('channel', url), [url]);
  const [allow] = useAction(async () => (await requestSending('channel', url)) && askAlerts('retryDeliveries', null));
  if (!isAllowed) {
    const remedy = (
      <Button small onClick={allow}>
        {t('channelAllow')}
      </Button>
    );
    return (
      <Notice tone="warn" icon="lock" actions={remedy}>
        {t('channelNotAllowed', new URL(url).hostname)}
      </Notice>
    );
  }
  if (tested?.error) return <Notice tone="bad">{t('channelTestFailed', tested.error)}</Notice>;
  if (problem) return <Notice tone="warn">{t('channelLastFailed', problem)}</Notice>;
  if (tested?.state === 'redirected') return <Notice tone="warn">{t('channelTestRedirected')}</Notice>;
  return tested && <Notice tone="good">{t('channelTestSent')}</Notice>;
}

/** Of the address it shows the host alone: the rest is as good as a password. */
export function ChannelRow({ channel, onEdit }: { channel: Channel; onEdit(): void }): JSX.Element {
  const name = channelName(channel);
  const [tested, setTested] = useState<Result | null>(null);
  const [test, isTesting] = useAction(async () => {
    setTested(null);
    setTested(await askAlerts('testChannel', channel.id));
  });
  const [remove] = useAction(async () => {
    await askAlerts('removeChannel', channel.id);
    showToast(t('channelRemoved', name), async () => {
      const { error } = await askAlerts('saveChannel', channel);
      if (error) showToast(error);
    });
  });

  return (
    <li class="stack channel" aria-label={name}>
      <div class="row wrap">
        <div class="grow channel-name">
          <h3 class="truncate">{name}</h3>
          <p class="muted small truncate">
            {channel.name && `${kindName(channel.kind)} · `}
            {new URL(channel.url).host}/••••••
          </p>
        </div>
        <div class="row">
          <Button small busy={isTesting} onClick={test}>
            {t('channelTest')}
          </Button>
          <Button small variant="quiet" onClick={onEdit}>
            {t('channelEdit')}
          </Button>
          <Button small variant="quiet" onClick={remove}>
            {t('channelRemove')}
          </Button>
        </div>
      </div>
      <Status channel={channel} tested={tested} />
    </li>
  );
}

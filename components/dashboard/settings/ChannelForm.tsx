import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tone } from '@/components/shared/Badge';
import { Button } from '@/components/shared/Button';
import { Field } from '@/components/shared/Field';
import { Notice } from '@/components/shared/Notice';
import { submitting } from '@/components/shared/submitting';
import { useAction } from '@/components/shared/use-action';
import { isSiteAllowed, requestSites } from '@/lib/browser/sites';
import { t } from '@/lib/browser/strings';
import type { Channel } from '@/lib/core/alert';
import { secrets } from '@/lib/storage/settings';
import { askWatching } from '@/lib/tracking/client';
import { channelAddress } from './channel-address';
import { usePermissions } from './use-permissions';

const CHANNELS = {
  ntfy: { secret: 'ntfyUrl', label: 'channelNtfyLabel', hint: 'channelNtfyHint', example: 'https://ntfy.sh/…' },
  webhook: { secret: 'webhookUrl', label: 'channelWebhookLabel', hint: 'channelWebhookHint', example: 'https://…' },
} as const;

export function ChannelForm({ channel, saved }: { channel: Channel; saved: string | null }): JSX.Element {
  const { secret, label, hint, example } = CHANNELS[channel];
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<string | null>(null);
  const [result, setResult] = useState<{ tone: Tone; text: string } | null>(null);
  const { value: isAllowed = true } = usePermissions(async () => !saved || isSiteAllowed(saved), [saved]);
  const typed = draft ?? saved ?? '';

  const edit = (text: string | undefined): void => {
    setDraft(text);
    setProblem(null);
    setResult(null);
  };

  const store = async (url: string | null): Promise<void> => {
    await secrets.update({ [secret]: url });
    edit(undefined);
  };

  /** Says whether alerts can now be sent there. */
  const saveTyped = async (): Promise<boolean> => {
    const address = channelAddress(channel, typed.trim());
    if (typeof address === 'string') {
      setProblem(address);
      return false;
    }
    // The prompt needs the click, so nothing is awaited before it.
    const [isGranted] = await Promise.all([requestSites([address.href]), store(address.href)]);
    return isGranted;
  };

  const [remove] = useAction(() => store(null));
  const [save, isSaving] = useAction(async () => {
    if (saved && !typed.trim()) await store(null);
    else if (await saveTyped()) setResult({ tone: 'good', text: t('channelSaved') });
  });
  const [test, isTesting] = useAction(async () => {
    if (!(await saveTyped())) return;
    const { error } = await askWatching('testChannel', channel);
    setResult(
      error ? { tone: 'bad', text: t('channelTestFailed', error) } : { tone: 'good', text: t('channelTestSent') },
    );
  });

  return (
    <form class="stack channel" aria-label={t(label)} onSubmit={submitting(() => save())}>
      <Field label={t(label)} hint={t(hint)} error={problem}>
        <input
          name={channel}
          inputMode="url"
          autocomplete="off"
          spellcheck={false}
          placeholder={example}
          aria-invalid={problem !== null}
          value={typed}
          onInput={(event) => edit(event.currentTarget.value)}
        />
      </Field>
      <div class="row wrap">
        <Button type="submit" busy={isSaving}>
          {t('channelSave')}
        </Button>
        <Button busy={isTesting} onClick={test}>
          {t('channelTest')}
        </Button>
        {saved && (
          <Button variant="quiet" onClick={remove}>
            {t('channelRemove')}
          </Button>
        )}
      </div>
      {saved && !isAllowed && (
        <Notice tone="warn" icon="lock">
          {t('channelNotAllowed', new URL(saved).hostname)}
        </Notice>
      )}
      {result && <Notice tone={result.tone}>{result.text}</Notice>}
    </form>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '@/components/shared/Field';
import { Notice } from '@/components/shared/Notice';
import { useAction } from '@/components/shared/use-action';
import { kindName } from '@/components/shared/wording/channel';
import { channelAddress, type Mistake, type Typed, typedFor } from '@/lib/alerts/channels/address';
import { askAlerts } from '@/lib/alerts/client';
import { requestSending } from '@/lib/browser/recipients';
import { t } from '@/lib/browser/strings';
import { type Channel, type ChannelKind, MAX_NAME_LENGTH } from '@/lib/core/channel';
import { FormDialog } from '../../FormDialog';
import { INPUTS } from './kinds';

interface ChannelDialogProps {
  kind: ChannelKind;
  /** Absent for a new channel. */
  saved?: Channel;
  onClose(): void;
}

export function ChannelDialog({ kind, saved, onClose }: ChannelDialogProps): JSX.Element {
  const [typed, setTyped] = useState<Typed>(saved ? typedFor(saved) : { address: '', extra: '' });
  const [isShown, setShown] = useState(!saved);
  const [mistake, setMistake] = useState<Mistake | null>(null);
  const [failure, setFailure] = useState<string | null>(null);

  const [save, isSaving] = useAction(async (name: string) => {
    const address = channelAddress(kind, typed);
    if (!(address instanceof URL)) return setMistake(address);
    // The prompt needs the click, so nothing is awaited before it.
    if (!(await requestSending('channel', address.href))) return setFailure(t('channelDeclined', address.hostname));
    const id = saved?.id ?? crypto.randomUUID();
    const { error } = await askAlerts('saveChannel', { id, kind, name, url: address.href });
    if (error) setFailure(error);
    else onClose();
  });

  const field = (name: keyof Typed, isSecret: boolean): JSX.Element | undefined => {
    const input = INPUTS[kind][name];
    const problem = mistake?.field === name ? t(mistake.problem) : null;
    return (
      input && (
        <Field label={t(input.label)} hint={t(input.hint)} error={problem}>
          <input
            {...(isSecret && !isShown ? { type: 'password' } : { type: 'text' })}
            autocomplete="off"
            spellcheck={false}
            placeholder={input.example}
            aria-invalid={problem !== null}
            value={typed[name]}
            onInput={(event) => {
              setTyped({ ...typed, [name]: event.currentTarget.value });
              setMistake(null);
              setFailure(null);
            }}
          />
        </Field>
      )
    );
  };

  return (
    <FormDialog
      title={t(saved ? 'channelEditTitle' : 'channelAddTitle', kindName(kind))}
      submitLabel={t('channelSave')}
      busy={isSaving}
      onSubmit={(entered) => save(entered('name'))}
      onClose={onClose}
    >
      {field('address', true)}
      {field('extra', INPUTS[kind].extra?.isSecret ?? false)}
      <label class="choice">
        <input type="checkbox" checked={isShown} onChange={() => setShown(!isShown)} />
        {t('channelShowSecrets')}
      </label>
      <Field label={t('channelNameLabel')}>
        <input
          name="name"
          maxLength={MAX_NAME_LENGTH}
          defaultValue={saved?.name}
          placeholder={t('channelNameExample')}
        />
      </Field>
      {failure && <Notice tone="bad">{failure}</Notice>}
    </FormDialog>
  );
}

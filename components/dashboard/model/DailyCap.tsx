import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '@/components/shared/Field';
import { showFailure, showToast } from '@/components/shared/Toast';
import { t } from '@/lib/browser/strings';
import { askWatching } from '@/lib/tracking/client';

export function DailyCap({ cap }: { cap: number }): JSX.Element {
  const [isInvalid, setInvalid] = useState(false);

  function save(input: HTMLInputElement): void {
    setInvalid(!input.validity.valid);
    if (!input.validity.valid) return;
    askWatching('saveSettings', { dailyModelCalls: input.valueAsNumber }).then(
      () => showToast(t('modelCapSaved')),
      showFailure,
    );
  }

  return (
    <div class="model-columns">
      <Field label={t('modelCap')} hint={t('modelCapHint')} error={isInvalid ? t('modelCapFault') : null}>
        <input
          type="number"
          min={0}
          max={100_000}
          required
          defaultValue={cap}
          aria-invalid={isInvalid}
          onChange={({ currentTarget }) => save(currentTarget)}
        />
      </Field>
    </div>
  );
}

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { Field } from '@/components/shared/Field';
import { t } from '@/lib/browser/strings';
import { previewImport } from './import-state';

export function ImportSource(): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState('');

  const takeChosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) previewImport(input.files[0]);
    // Or choosing the same file again, once it is corrected, would be no change.
    input.value = '';
  };
  const takeDropped = (event: DragEvent): void => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) previewImport(file);
  };

  return (
    <div class="stack">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same by keyboard */}
      <div class="import-drop stack" onDragOver={(event) => event.preventDefault()} onDrop={takeDropped}>
        <Button icon="upload" onClick={() => chooser.current?.click()}>
          {t('importChoose')}
        </Button>
        <p class="muted">{t('importChooseHint')}</p>
        <input ref={chooser} type="file" hidden onChange={takeChosen} />
      </div>
      <Field label={t('importPaste')} hint={t('importPasteHint')}>
        <textarea
          rows={4}
          spellcheck={false}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </Field>
      <div class="row">
        <Button disabled={!pasted.trim()} onClick={() => previewImport(new File([pasted], 'pasted.txt'))}>
          {t('importPreviewPasted')}
        </Button>
      </div>
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { Field } from '@/components/shared/Field';
import { t } from '@/lib/browser/strings';
import { FileButton } from './FileButton';
import { previewImport } from './import-state';

export function ImportSource(): JSX.Element {
  const [pasted, setPasted] = useState('');

  const takeDropped = (event: DragEvent): void => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) previewImport(file);
  };

  return (
    <div class="stack">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same by keyboard */}
      <div class="import-drop stack" onDragOver={(event) => event.preventDefault()} onDrop={takeDropped}>
        <FileButton label={t('importChoose')} onFile={previewImport} />
        <p class="muted">{t('importChooseHint')}</p>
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
        <Button disabled={!pasted.trim()} onClick={() => previewImport(pasted)}>
          {t('importPreviewPasted')}
        </Button>
      </div>
    </div>
  );
}

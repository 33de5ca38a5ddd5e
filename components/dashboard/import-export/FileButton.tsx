import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '@/components/shared/Button';

/** A button that opens the browser's file chooser. */
export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) onFile(input.files[0]);
    // Or choosing the same file again, once it is corrected, would be no change.
    input.value = '';
  };
  return (
    <>
      <Button icon="upload" onClick={() => chooser.current?.click()}>
        {label}
      </Button>
      <input ref={chooser} type="file" hidden onChange={take} />
    </>
  );
}

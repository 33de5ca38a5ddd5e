import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '@/components/shared/Button';
import { t } from '@/lib/browser/strings';

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is mounted. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const field = element?.querySelector('input');
    field?.focus();
    // Typing replaces a suggested value, and does not go in front of it.
    field?.select();
    // Closing, unlike removing, hands the focus back to where it was.
    return () => element?.close();
  }, []);

  return (
    <dialog ref={dialog} class="card" aria-labelledby={titleId} onClose={onClose}>
      <div class="stack">
        <div class="row spread">
          <h2 id={titleId}>{title}</h2>
          <IconButton small icon="close" label={t('dashboardClose')} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

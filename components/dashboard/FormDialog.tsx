import type { ComponentChildren, JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { submitting } from '@/components/shared/submitting';
import { Dialog } from './Dialog';

interface FormDialogProps {
  title: string;
  submitLabel: string;
  busy: boolean;
  /** Gets the typed text of each field by its name. */
  onSubmit(field: (name: string) => string): void;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog of fields with one button under them. */
export function FormDialog({ title, submitLabel, busy, onSubmit, onClose, children }: FormDialogProps): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submitting(onSubmit)}>
        {children}
        <div class="row dialog-actions">
          <Button type="submit" variant="primary" busy={busy}>
            {submitLabel}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface FieldProps {
  label: string;
  hint?: string;
  error?: string | null;
  /** One input, select or textarea. */
  children: ComponentChildren;
}

export function Field({ label, hint, error, children }: FieldProps): JSX.Element {
  const id = useId();
  const describeControl = (element: HTMLLabelElement | null): void =>
    element?.control?.setAttribute('aria-describedby', `${id}-hint ${id}-error`);
  return (
    <div class="field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
      <label ref={describeControl} class="field">
        <span class="field-label">{label}</span>
        {children}
      </label>
      <span id={`${id}-hint`} class="muted small" hidden={!hint}>
        {hint}
      </span>
      <span id={`${id}-error`} class="field-error" role="alert" hidden={!error}>
        {error}
      </span>
    </div>
  );
}

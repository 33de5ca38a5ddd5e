import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface SwitchProps {
  label: string;
  hint?: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
  /** Its own settings, indented under it. */
  children?: ComponentChildren;
}

/** A setting that is on or off. */
export function Switch({ label, hint, isOn, onChange, children }: SwitchProps): JSX.Element {
  const hintId = useId();
  return (
    <div>
      <label class="choice">
        <input
          type="checkbox"
          checked={isOn}
          aria-describedby={hint && hintId}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
        {label}
      </label>
      <div class="stack switch-details">
        {hint && (
          <p id={hintId} class="muted small">
            {hint}
          </p>
        )}
        {children}
      </div>
    </div>
  );
}

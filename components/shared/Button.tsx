import type { ComponentProps, JSX } from 'preact';
import { Icon, type IconName } from './Icon';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'class'> {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger' | 'link';
  small?: boolean;
  icon?: IconName;
  /** Shows a spinner and ignores clicks. Unlike `disabled`, it keeps the keyboard's focus. */
  busy?: boolean;
  class?: string;
}

export function Button(props: ButtonProps): JSX.Element {
  const { variant = 'secondary', small, icon, busy, class: extra = '', onClick, children, ...rest } = props;
  return (
    <button
      type="button"
      class={`button button-${variant} ${small ? 'button-small' : ''} ${extra}`}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <span class="spinner" /> : icon && <Icon name={icon} size={small ? 14 : 16} />}
      {children}
    </button>
  );
}

/** A button that shows only an icon. `label` is its name and its tooltip. */
export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }): JSX.Element {
  return <Button variant="quiet" class="button-icon" aria-label={label} title={label} {...rest} />;
}

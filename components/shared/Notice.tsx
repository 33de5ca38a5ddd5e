import type { ComponentChildren, JSX } from 'preact';
import type { Tone } from './Badge';
import { Icon, type IconName } from './Icon';

const ICONS: Record<Tone, IconName> = {
  neutral: 'info',
  accent: 'info',
  good: 'check',
  warn: 'warning',
  bad: 'warning',
};

interface NoticeProps {
  tone?: Tone;
  icon?: IconName;
  title?: string;
  /** Buttons for what to do next. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A message in the flow of a view. The tone `bad` is for errors. */
export function Notice({ tone = 'neutral', icon = ICONS[tone], title, actions, children }: NoticeProps): JSX.Element {
  return (
    <div class={`notice tone-${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon name={icon} />
      <div class="notice-body">
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
        {actions && <div class="row wrap">{actions}</div>}
      </div>
    </div>
  );
}

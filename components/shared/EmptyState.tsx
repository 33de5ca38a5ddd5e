import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './Icon';

interface EmptyStateProps {
  icon: IconName;
  title: string;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function EmptyState({ icon, title, actions, children }: EmptyStateProps): JSX.Element {
  return (
    <div class="empty-state">
      <Icon name={icon} size={22} />
      <h2>{title}</h2>
      {children && <p class="muted">{children}</p>}
      {actions && <div class="row wrap">{actions}</div>}
    </div>
  );
}

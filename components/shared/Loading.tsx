import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';

export function Loading({ label = t('uiLoading') }: { label?: string }): JSX.Element {
  return (
    <p class="loading" role="status">
      <span class="spinner" />
      {label}
    </p>
  );
}

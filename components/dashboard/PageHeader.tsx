import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '@/lib/browser/strings';

/** Names the browser's tab, and with it the entry in its history. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · ${t('extensionName')}`;
  }, [title]);
}

export function PageHeader({ title }: { title: string }): JSX.Element {
  useTitle(title);
  return <h1>{title}</h1>;
}

import type { JSX } from 'preact';
import { useLoaded } from '@/components/shared/use-loaded';
import { isSiteAllowed } from '@/lib/browser/sites';
import { t } from '@/lib/browser/strings';

/** The browser's own prompt gives no reason, and its default answer is Deny. */
export function PromptHint({ url }: { url: string }): JSX.Element | null {
  const { value: isAllowed } = useLoaded(() => isSiteAllowed(url), [url]);
  return isAllowed === false ? <p class="prompt-hint muted small">{t('popupPromptHint')}</p> : null;
}

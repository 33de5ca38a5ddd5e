import { type ComponentChild, render } from 'preact';
import { t } from '@/lib/browser/strings';

/** Fills one of the extension's own pages, and names its language for screen readers and hyphenation. */
export function renderPage(view: ComponentChild): void {
  document.documentElement.lang = t('uiLanguage');
  render(view, document.body);
}

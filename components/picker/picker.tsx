import { render } from 'preact';
import tokens from '@/components/shared/tokens.css?inline';
import { t } from '@/lib/browser/strings';
import { openPage } from '@/lib/extract/dom/page';
import { Overlay } from './Overlay';
import styles from './picker.css?inline';

const HOST = 'pricemark-picker';

/** Lets the user point at a field's element. A closed shadow root keeps the page's styles and scripts out. */
export function startPicker(field: string): void {
  document.querySelector(HOST)?.remove();
  const focused = document.activeElement as HTMLElement | null;
  const host = document.createElement(HOST);
  host.style.setProperty('all', 'initial', 'important');
  host.lang = t('uiLanguage');
  const root = host.attachShadow({ mode: 'closed' });
  // Outside the body, so that no element's path changes and no reader sees it.
  document.documentElement.append(host);

  function close(): void {
    render(null, root);
    host.remove();
    focused?.focus({ preventScroll: true });
  }

  render(
    <>
      <style>{tokens.replaceAll(':root', '.glass') + styles}</style>
      <Overlay page={openPage(document, location.href)} field={field} onClose={close} />
    </>,
    root,
  );
}

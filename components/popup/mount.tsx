import '@/components/shared/base.css';
import './popup.css';
import type { ComponentChildren } from 'preact';
import { browser } from 'wxt/browser';
import { LoadError } from '@/components/shared/LoadError';
import { Loading } from '@/components/shared/Loading';
import { renderPage } from '@/components/shared/render-page';
import { Toasts } from '@/components/shared/Toast';
import { t } from '@/lib/browser/strings';
import { Footer } from './Footer';
import { NoProduct } from './NoProduct';
import { PageView } from './PageView';
import type { Click } from './tab';

function show(content: ComponentChildren): void {
  renderPage(
    <>
      <main class="stack">{content}</main>
      <Footer />
      <Toasts />
    </>,
  );
}

export async function mount(pending: Promise<Click | null>): Promise<void> {
  // Firefox would leave the popup open over the tab that one of its links has opened.
  if (import.meta.env.FIREFOX) browser.tabs.onActivated.addListener(() => window.close());
  // Seen only if the reading is slow. Drawing it now loads the strings and the font while the page is being read.
  renderPage(
    <main>
      <Loading label={t('popupReading')} />
    </main>,
  );
  try {
    const click = await pending;
    show(click ? <PageView click={click} /> : <NoProduct reason="unreadable" />);
  } catch (error) {
    show(<LoadError error={error} />);
  }
}

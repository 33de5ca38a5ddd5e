import '@/components/shared/base.css';
import './popup.css';
import { type ComponentChildren, render } from 'preact';
import { LoadError } from '@/components/shared/LoadError';
import { Loading } from '@/components/shared/Loading';
import { Toasts } from '@/components/shared/Toast';
import { t } from '@/lib/browser/strings';
import { Footer } from './Footer';
import { NoProduct } from './NoProduct';
import type { Visit } from './tab';
import { VisitView } from './VisitView';

function show(content: ComponentChildren): void {
  render(
    <>
      <main class="stack">{content}</main>
      <Footer />
      <Toasts />
    </>,
    document.body,
  );
}

export async function mount(pending: Promise<Visit | null>): Promise<void> {
  // Seen only if the reading is slow. Drawing it now loads the strings and the font while the page is being read.
  render(
    <main>
      <Loading label={t('popupReading')} />
    </main>,
    document.body,
  );
  try {
    const visit = await pending;
    show(visit ? <VisitView visit={visit} /> : <NoProduct reason="unreadable" />);
  } catch (error) {
    show(<LoadError error={error} />);
  }
}

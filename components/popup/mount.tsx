import '@/components/ui/base.css';
import './popup.css';
import { type ComponentChildren, render } from 'preact';
import { LoadError } from '@/components/ui/LoadError';
import { Loading } from '@/components/ui/Loading';
import { Toasts } from '@/components/ui/Toast';
import { t } from '@/lib/platform/strings';
import { Footer } from './Footer';
import { Glance } from './Glance';
import { NoProduct } from './NoProduct';
import type { PendingVisit } from './tab';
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

export async function mount(pending: PendingVisit): Promise<void> {
  // Seen only if the reading is slow. Drawing it now loads the strings and the font while the page is being read.
  render(
    <main>
      <Loading label={t('popupReading')} />
    </main>,
    document.body,
  );
  try {
    const price = await pending.glance;
    if (price) show(<Glance price={price} />);
    const visit = await pending.visit;
    show(visit ? <VisitView visit={visit} /> : <NoProduct reason="unreadable" />);
  } catch (error) {
    show(<LoadError error={error} />);
  }
}

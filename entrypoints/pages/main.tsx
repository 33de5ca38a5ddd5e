import '@/components/shared/base.css';
import { AllPagesPage } from '@/components/shared/list-watch/AllPagesPage';
import { renderPage } from '@/components/shared/render-page';
import { Toasts } from '@/components/shared/Toast';

renderPage(
  <main class="stack table-page">
    <AllPagesPage id={location.hash.slice(1)} />
    <Toasts />
  </main>,
);

import '@/components/shared/base.css';
import { TablePage } from '@/components/shared/lists/TablePage';
import { renderPage } from '@/components/shared/render-page';
import { Toasts } from '@/components/shared/Toast';

renderPage(
  <main class="stack table-page">
    <TablePage id={location.hash.slice(1)} />
    <Toasts />
  </main>,
);

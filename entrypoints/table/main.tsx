import '@/components/shared/base.css';
import { render } from 'preact';
import { TablePage } from '@/components/shared/lists/TablePage';
import { Toasts } from '@/components/shared/Toast';

render(
  <main class="stack table-page">
    <TablePage id={location.hash.slice(1)} />
    <Toasts />
  </main>,
  document.body,
);

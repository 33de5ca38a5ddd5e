import '@/components/shared/base.css';
import { render } from 'preact';
import { AllPagesPage } from '@/components/shared/list-watch/AllPagesPage';
import { Toasts } from '@/components/shared/Toast';

render(
  <main class="stack table-page">
    <AllPagesPage id={location.hash.slice(1)} />
    <Toasts />
  </main>,
  document.body,
);

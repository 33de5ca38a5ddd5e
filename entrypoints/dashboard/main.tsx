import '@/components/shared/base.css';
import { Dashboard } from '@/components/dashboard/Dashboard';
import { renderPage } from '@/components/shared/render-page';

renderPage(<Dashboard />);

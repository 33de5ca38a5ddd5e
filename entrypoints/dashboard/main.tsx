import '@/components/shared/base.css';
import { render } from 'preact';
import { Dashboard } from '@/components/dashboard/Dashboard';

render(<Dashboard />, document.body);

import { client } from '@/lib/browser/requests';
import type { alertHandlers } from './handlers';

export const askAlerts = client<typeof alertHandlers>();

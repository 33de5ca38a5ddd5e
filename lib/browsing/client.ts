import { client } from '@/lib/browser/requests';
import type { browsingHandlers } from './handlers';

export const askBrowsing = client<typeof browsingHandlers>();

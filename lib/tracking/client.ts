import { client } from '@/lib/browser/requests';
import type { watchingHandlers } from './handlers';

export const askWatching = client<typeof watchingHandlers>();

import { client } from '@/lib/browser/requests';
import type { listHandlers } from './handlers';

export const askLists = client<typeof listHandlers>();

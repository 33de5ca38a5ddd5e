import { client } from '@/lib/browser/requests';
import type { setupHandlers } from './setup-handlers';

export const askSetup = client<typeof setupHandlers>();

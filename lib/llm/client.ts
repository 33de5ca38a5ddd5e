import { client } from '@/lib/browser/requests';
import type { modelHandlers } from './handlers';

export const askModel = client<ReturnType<typeof modelHandlers>>();

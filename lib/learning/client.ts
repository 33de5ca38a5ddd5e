import { client } from '@/lib/browser/requests';
import type { learningHandlers } from './handlers';

export const askLearning = client<ReturnType<typeof learningHandlers>>();

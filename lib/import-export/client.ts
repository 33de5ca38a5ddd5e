import { client } from '@/lib/browser/requests';
import type { fileHandlers } from './handlers';

export const askFiles = client<typeof fileHandlers>();

import { SECOND } from '@/lib/core/time';

// A check's tab starts here and moves on to the shop. If it has not by now, its check is over.
setTimeout(() => window.close(), 25 * SECOND);

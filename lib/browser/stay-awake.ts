import { browser } from 'wxt/browser';
import { SECOND } from '@/lib/core/time';

const HEARTBEAT = 20 * SECOND;

/** Keeps the worker running until `work` ends. A browser stops one that has called no extension API for 30 seconds. */
export function stayAwake<T>(work: Promise<T>): Promise<T> {
  const heartbeat = setInterval(() => browser.runtime.getPlatformInfo(), HEARTBEAT);
  return work.finally(() => clearInterval(heartbeat));
}

import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, beforeEach, vi } from 'vitest';
import { browser } from 'wxt/browser';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { raiseAlert } from '@/lib/alerts/raise';
import { money } from '@/lib/core/money/money';
import { saveChannel } from '@/lib/storage/channels';
import { clearDatabase } from '@/lib/storage/database';
import { ChatServices, PATHS } from '@/tests/shop/chat-services';
import { speakEnglish } from '../strings';

export const NOON = new Date(2026, 2, 10, 12).getTime();
export const usd = (units) => money(units, 0, 'USD');

export function alertOf(fields = {}) {
  const lamp = { kind: 'drop', name: 'Arc Lamp', url: 'https://lamps.test/arc', price: usd(48), previous: usd(64) };
  const id = crypto.randomUUID();
  return { id, watchId: id, at: Date.now(), ...lamp, seen: false, notified: false, deliveries: [], ...fields };
}

/** Each is a millisecond later than the last, so that their order is certain. */
export function raise(fields = {}) {
  vi.setSystemTime(Date.now() + 1);
  return raiseAlert(alertOf(fields));
}

/** An empty store at noon, English strings, and the chat services on loopback, anew for each test. */
export function useAlerts() {
  const world = {
    services: null,
    origin: '',
    add: (kind, fields = {}) => {
      const url = world.origin + PATHS[kind] + (kind === 'telegram' ? '?chat_id=42' : '');
      return saveChannel({ id: kind, kind, name: '', url, ...fields });
    },
  };
  const server = createServer((request, response) => world.services.answer(request, response));
  beforeEach(async () => {
    vi.restoreAllMocks();
    fakeBrowser.reset();
    vi.useFakeTimers({ toFake: ['Date'], now: NOON });
    speakEnglish();
    vi.spyOn(browser.permissions, 'contains').mockResolvedValue(true);
    for (const name of ['setBadgeText', 'setBadgeBackgroundColor']) vi.spyOn(browser.action, name).mockResolvedValue();
    await clearDatabase();
    await once(server.listen(0, '127.0.0.1'), 'listening');
    Object.assign(world, { services: new ChatServices(), origin: `http://127.0.0.1:${server.address().port}` });
  });
  afterEach(() => {
    server.close().closeAllConnections();
    vi.useRealTimers();
  });
  return world;
}

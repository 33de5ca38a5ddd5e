import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { browser } from 'wxt/browser';
import { stopWatching } from '@/components/shared/stop-watching';
import { showToast } from '@/components/shared/Toast';
import { newWatch } from '@/lib/core/new-watch';
import { addWatches, getWatch } from '@/lib/storage/watches';
import { healthOf } from '@/lib/tracking/health';

vi.mock('@/components/shared/Toast', () => ({ showToast: vi.fn() }));
vi.mock('@/lib/tracking/client', () => ({ askWatching: vi.fn() }));

test('after Undo, a watch whose site was given back says so until the prompt is answered', async () => {
  const request = vi.fn(() => new Promise(() => {}));
  Object.assign(browser.permissions, {
    getAll: async () => ({ origins: ['https://lamps.example/*', 'https://mugs.example/*'] }),
    remove: async () => true,
    request,
  });
  const urls = ['https://lamps.example/arc', 'https://mugs.example/red', 'https://mugs.example/blue'];
  const [lamp, mug] = await addWatches(urls.map((url) => newWatch(url, 0, { allowed: true })));

  await stopWatching([lamp, mug], 'Stopped');
  const [, undo] = showToast.mock.lastCall;
  void undo();

  await expect.poll(() => request.mock.lastCall).toEqual([{ origins: ['https://lamps.example/*'] }]);
  expect(healthOf(await getWatch(lamp.id), 0)).toMatchObject({ state: 'not-allowed', remedy: 'allow' });
  expect(await getWatch(mug.id)).toMatchObject({ allowed: true });
});

import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { browser } from 'wxt/browser';
import { stopWatching } from '@/components/ui/stop-watching';
import { showToast } from '@/components/ui/Toast';
import { newWatch } from '@/lib/domain/new-watch';
import { addWatches, getWatch } from '@/lib/store/watches';
import { healthOf } from '@/lib/watching/health';

vi.mock('@/components/ui/Toast', () => ({ showToast: vi.fn() }));
vi.mock('@/lib/watching/client', () => ({ askWatching: vi.fn() }));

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

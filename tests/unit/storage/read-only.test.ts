import { expect, test, vi } from 'vitest';

test('a view reads the database, and cannot write to it', async () => {
  vi.stubGlobal('location', { pathname: '/dashboard.html' });
  const { settings } = await import('@/lib/storage/settings');
  expect(await settings.get()).toMatchObject({ paused: false });
  await expect(settings.update({ paused: true })).rejects.toThrow('Ask the worker');
});

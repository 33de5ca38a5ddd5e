import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtExtension } from '@/scripts/build';

const manifestOf = (browser) => JSON.parse(readFileSync(`${builtExtension(browser)}/manifest.json`, 'utf8'));
const PERMISSIONS = [
  'activeTab',
  'scripting',
  'alarms',
  'notifications',
  'contextMenus',
  'storage',
  'unlimitedStorage',
  'declarativeNetRequestWithHostAccess',
  'webRequest',
];

test.each([
  ['chrome', [...PERMISSIONS, 'offscreen']],
  ['firefox', [...PERMISSIONS, 'webRequestBlocking']],
])('the %s build has no site access at install, and opens nothing to pages', (browser, permissions) => {
  const manifest = manifestOf(browser);
  expect(manifest).toMatchObject({
    manifest_version: 3,
    permissions,
    optional_permissions: ['downloads'],
    optional_host_permissions: ['http://*/*', 'https://*/*'],
    action: { default_popup: 'popup.html' },
  });
  for (const key of ['host_permissions', 'content_scripts', 'web_accessible_resources', 'externally_connectable']) {
    expect(manifest).not.toHaveProperty(key);
  }
});

test('the Firefox build sends no data until the user agrees to it', () => {
  expect(manifestOf('firefox').browser_specific_settings.gecko.data_collection_permissions).toEqual({
    required: ['none'],
    optional: ['websiteContent', 'browsingActivity'],
  });
});

test('web-ext finds no error in the Firefox build', () => {
  const args = ['node_modules/web-ext/bin/web-ext.js', 'lint', '--output=json', '-s', builtExtension('firefox')];
  const env = { ...process.env, NO_UPDATE_NOTIFIER: '1', NODE_OPTIONS: '--max-semi-space-size=64' };
  const { stdout, status } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
  expect(JSON.parse(stdout).errors).toEqual([]);
  expect(status).toBe(0);
});

import preact from '@preact/preset-vite';
import { defineConfig, type UserManifest } from 'wxt';

// A public key, not a secret. It fixes the extension's id, and with it the database, wherever the folder lives.
const PUBLIC_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEA0p4Scx13ePyT9Jce+tKVFaodU1pq0gqUpcE1yn5J/qcV+53bUQrXevHdi/ttiq9qqtWT+Y46243jBkemTEKmlPVePhuhvMupXP9qv9Q3CiqnRxDopVpf7Cv/EQ4Cpyg99SEHwXiBu7t0PWfsuQPkbVBaQMIdFdhdCsoov36r4/u9gY86kbL4wzr2AEcXmTVXReXBRGydM29qgrgCPtexvsiKw4GeoNNFiLaXqPjURMDdq9mHhUze132ChlO/u+2vnVdu3bMHbOxcRxRAhV5Yl008EPlcLvF+I5EiqWbOrUkuHSJet0u3rSdePjHgtYFpUEtEACSL+8pEFtk4GlSf2wIDAQAB';

const FIREFOX: UserManifest = {
  browser_specific_settings: {
    gecko: {
      id: '@pricemark',
      strict_min_version: '140.0',
      // Asked for when the user sets up a model or an alert channel.
      data_collection_permissions: { required: ['none'], optional: ['websiteContent', 'browsingActivity'] },
    },
  },
  // The default policy also upgrades http to https, which fails for plain shops and for models on this computer.
  content_security_policy: { extension_pages: "script-src 'self'" },
};

export default defineConfig({
  outDir: 'dist',
  imports: false,
  manifestVersion: 3,
  modules: ['@wxt-dev/webextension-polyfill'],
  vite: () => ({ plugins: [preact()], build: { modulePreload: { polyfill: false } } }),
  zip: { artifactTemplate: '{{name}}-{{version}}-{{browser}}.zip', includeSources: ['**/*', '.npmrc', '.gitignore'] },
  manifest: ({ browser, mode }) => ({
    name: '__MSG_extensionName__',
    description: '__MSG_extensionDescription__',
    default_locale: 'en',
    permissions: [
      'activeTab',
      'scripting',
      'alarms',
      'notifications',
      'contextMenus',
      'storage',
      'unlimitedStorage',
      'declarativeNetRequestWithHostAccess',
      'webRequest',
      browser === 'firefox' ? 'webRequestBlocking' : 'offscreen',
    ],
    optional_permissions: ['downloads'],
    optional_host_permissions: ['http://*/*', 'https://*/*'],
    commands: { _execute_action: { suggested_key: { default: 'Alt+Shift+M' } } },
    options_ui: { page: 'dashboard.html', open_in_tab: true },
    ...(browser === 'firefox' ? FIREFOX : { minimum_chrome_version: '128' }),
    // The Chrome Web Store gives the id itself, and refuses a manifest with a key.
    ...(browser === 'chrome' && mode !== 'store' && { key: PUBLIC_KEY }),
  }),
});

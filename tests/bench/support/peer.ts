import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '@/scripts/browser/module';

const MANIFEST = {
  manifest_version: 3,
  name: 'Peer',
  version: '1',
  action: { default_popup: 'popup.html' },
  permissions: ['activeTab', 'scripting'],
};

const EXTRACT = `import Extractor from '@marbec/web-auto-extractor';
  globalThis.extracted = new Extractor().parse(document.documentElement.outerHTML);`;

const POPUP = `const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  const [{ result }] = await chrome.scripting.executeScript({ target: { tabId: tab.id }, files: ['extract.js'] });
  document.body.innerHTML = '<main class="stack"></main>';
  document.title = result ? 'read' : 'failed';`;

/** The least extension that runs @marbec/web-auto-extractor on a click: one injection, and no data sent back. */
export function peerExtension(): string {
  const folder = mkdtempSync(join(tmpdir(), 'pricemark-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  buildSync({
    stdin: { contents: EXTRACT, resolveDir: ROOT },
    bundle: true,
    minify: true,
    footer: { js: 'Boolean(globalThis.extracted);' },
    outfile: join(folder, 'extract.js'),
  });
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(MANIFEST));
  writeFileSync(join(folder, 'popup.html'), '<!doctype html><body><script type="module" src="popup.js"></script>');
  writeFileSync(join(folder, 'popup.js'), POPUP);
  return folder;
}

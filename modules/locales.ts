import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  generateChromeMessagesText,
  generateTypeText,
  type ParsedMessage,
  parseMessagesObject,
} from '@wxt-dev/i18n/build';
import { defineWxtModule } from 'wxt/modules';

const LOCALES = join(import.meta.dirname, '../locales');

/** A language's strings, from all the files in its folder. */
export function messagesOf(locale: string): ParsedMessage[] {
  const folder = join(LOCALES, locale);
  const parts = readdirSync(folder).map((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')));
  return parseMessagesObject(Object.assign({}, ...parts));
}

/** @wxt-dev/i18n's own module takes one file a language. This one takes a folder, with a file for each feature. */
export default defineWxtModule((wxt) => {
  wxt.hook('prepare:types', (_, entries) => {
    entries.push({ path: 'messages.d.ts', text: generateTypeText(messagesOf('en')) });
  });
  wxt.hook('build:publicAssets', (_, assets) => {
    for (const locale of readdirSync(LOCALES)) {
      const contents = generateChromeMessagesText(messagesOf(locale));
      assets.push({ relativeDest: `_locales/${locale}/messages.json`, contents });
    }
  });
});

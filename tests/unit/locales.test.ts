import { readdirSync } from 'node:fs';
import { generateChromeMessages } from '@wxt-dev/i18n/build';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { browser } from 'wxt/browser';
import { counted } from '@/lib/browser/strings';
import { messagesOf } from '@/modules/locales';

// The shorter of the Chrome Web Store's limit and that of Firefox's add-ons site.
const LONGEST_NAME = 45;
const LONGEST_DESCRIPTION = 132;

function placeholdersIn(text: string): string[] {
  return [...new Set(text.match(/\$\d/g))].sort();
}

/** The placeholders of each form of each string. A singular may spell its count out, or show it. */
function shapesOf(locale: string): Record<string, string[][]> {
  return Object.fromEntries(
    messagesOf(locale).map((message) => {
      const key = message.key.join('_');
      if (message.type !== 'plural') return [key, [placeholdersIn(message.message)]];
      const forms = Object.entries(message.plurals);
      return [key, forms.map(([form, text]) => [form, ...placeholdersIn(form === '1' ? `$1 ${text}` : text)])];
    }),
  );
}

describe.each(readdirSync('locales'))('the strings in %s', (locale) => {
  const strings = generateChromeMessages(messagesOf(locale));

  it('have the English keys, placeholders and plural forms', () => {
    expect(shapesOf(locale)).toEqual(shapesOf('en'));
  });

  it('name their own language', () => {
    expect(strings.uiLanguage?.message).toBe(locale);
  });

  it('have a name and a description that the stores accept', () => {
    expect(strings.extensionName?.message.length).toBeLessThanOrEqual(LONGEST_NAME);
    expect(strings.extensionDescription?.message.length).toBeLessThanOrEqual(LONGEST_DESCRIPTION);
  });
});

describe('a counted string', () => {
  afterEach(() => void vi.restoreAllMocks());

  it.each([
    ['en', ['many', 'one', 'many']],
    ['fr', ['one', 'one', 'many']],
    ['ja', ['many', 'many', 'many']],
  ])('takes the form that %s gives to 0, 1 and 2', (language, forms) => {
    vi.spyOn(browser.i18n, 'getMessage').mockImplementation((key) => (key === 'uiLanguage' ? language : 'one | many'));
    expect([0, 1, 2].map((count) => counted('watchlistCount', count))).toEqual(forms);
  });
});

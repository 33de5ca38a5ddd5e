import { generateChromeMessages } from '@wxt-dev/i18n/build';
import { vi } from 'vitest';
import { browser } from 'wxt/browser';
import { messagesOf } from '@/modules/locales';

/** The English strings, as the build writes them. */
export const STRINGS = generateChromeMessages(messagesOf('en'));

export function speakEnglish() {
  vi.spyOn(browser.i18n, 'getMessage').mockImplementation((key, values = []) =>
    STRINGS[key].message.replace(/\$(\d)/g, (_, place) => values[place - 1] ?? ''),
  );
}

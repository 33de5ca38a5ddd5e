import { generateChromeMessages } from '@wxt-dev/i18n/build';
import { messagesOf } from '@/modules/locales';

/** The English strings, as the build writes them. */
export const STRINGS = generateChromeMessages(messagesOf('en'));

import { AGE_QUESTION } from '../data/age-words';
import { CUE, cuesIn } from './cues';
import { NAMED } from './names';
import type { Page } from './page';

// A wall is a short page. A shop page that mentions a captcha in its footer is not.
const MOST_TEXTS = 150;
const MOST_TEXTS_OF_A_BARE_PAGE = 40;
const LONGEST_MESSAGE = 400;

/** The widgets of the common bot-protection services. */
const WIDGETS = [
  '#challenge-form,#challenge-running,#challenge-error-text,#cf-wrapper,.cf-turnstile',
  '#px-captcha,.g-recaptcha,.h-captcha,#sec-if-cpt-container,#captcha-container',
  'form[action*=aptcha],img[src*=aptcha],iframe[src*=aptcha],script[src*=captcha-delivery],[src*=_Incapsula_Resource],script[src*=awswaf]',
].join();

/** Whether the page is a bot wall, a waiting room or an age gate in place of what was asked for. */
export function isBlocked({ texts, document, amounts }: Page): boolean {
  if (texts.length > MOST_TEXTS || amounts.length > 2) return false;
  const isBare = texts.length <= MOST_TEXTS_OF_A_BARE_PAGE;
  const saysSo = (text: string): boolean => text.length <= LONGEST_MESSAGE && (cuesIn(text) & CUE.blocked) !== 0;
  const isMessage = (text: string, position: number): boolean => {
    if (!saysSo(text) || /protected by recaptcha/i.test(text)) return false;
    const box = texts.boxAt(position);
    const isHeading = [box, box.parent].some((above) => /^h[1-3]$/.test(above?.tag ?? ''));
    return (isBare || isHeading) && !(box.inherited & NAMED.chrome);
  };
  if (saysSo(document.title) || texts.strings.some(isMessage)) return true;
  if (isBare && amounts.length === 0 && texts.strings.some((text) => AGE_QUESTION.test(text))) return true;
  return isBare && document.querySelector(WIDGETS) !== null;
}

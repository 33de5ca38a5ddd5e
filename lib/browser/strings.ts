import { createI18n } from '@wxt-dev/i18n';
import type { GeneratedI18nStructure as Messages } from '@/.wxt/messages';

type KeyWhere<Traits> = { [Key in keyof Messages]: Messages[Key] extends Traits ? Key : never }[keyof Messages];

export type MessageKey = KeyWhere<{ plural: false }>;
export type PluralKey = KeyWhere<{ plural: true }>;

const i18n = createI18n();

/** A string from the locales folder, with its $1, $2… filled in. */
export function t(key: MessageKey, ...values: (string | number)[]): string {
  return i18n.t(key, values);
}

/**
 * Chromium fetches the strings once for all of the extension's pages and its worker. A page that closes while it
 * fetches them leaves every string empty, in alerts too, so the worker fetches them first.
 */
export function preloadStrings(): void {
  t('uiLanguage');
}

/** A string with a form for one and a form for many. Its $1 is the count. */
export function counted(key: PluralKey, count: number, ...values: (string | number)[]): string {
  // The library gives the singular to 1 alone, but French gives it to 0 too, and Japanese has none.
  const form = new Intl.PluralRules(t('uiLanguage')).select(count) === 'one' ? 1 : 2;
  // The library splits the forms at " | " after filling them in, so a name that holds one must not be there yet.
  const forms = i18n.t(key, form, [count.toLocaleString(), ...values.map((_, index) => `\uE000${index}`)]);
  return forms.replace(/\uE000(\d)/g, (_, index) => String(values[index]));
}

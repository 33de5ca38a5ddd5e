import type { Money } from '@/lib/core/money/money';
import { currenciesOfLanguage, currencyOfCountry, mentions } from '../data/countries';
import type { Amount } from '../dom/amounts';
import type { Page } from '../dom/page';

const LONGEST_NOTE = 60;
/** A sign that nearly always means the first of its currencies. */
const USUAL = ['GBP', 'RUB', 'RON'];

const settled = new WeakMap<Page, Map<string, string | null>>();

/** An amount with its currency. `declared` is the markup's, which counts unless the sign rules it out. */
export function withCurrency(page: Page, { value, currencies }: Amount, declared: string | null = null): Money {
  if (declared && (!currencies?.length || currencies.includes(declared))) return { ...value, currency: declared };
  if (currencies && currencies.length < 2 && value.units > 0) return value;
  return { ...value, currency: currencyOn(page, currencies?.length ? currencies : null) };
}

function currencyOn(page: Page, currencies: string[] | null): string | null {
  if (currencies?.length === 1) return currencies[0] ?? null;
  const known = settled.get(page) ?? new Map<string, string | null>();
  const sign = String(currencies);
  if (!known.has(sign))
    settled.set(page, known.set(sign, currencies ? ofSharedSign(page, currencies) : ofNoSign(page)));
  return known.get(sign) ?? null;
}

/** What a page's address and its declared language say: the currencies of its countries, and those of its language. */
function localeOf({ url, document }: Page): { ofCountries: string[]; ofLanguage: string[] | undefined } {
  const [declared, region] = document.documentElement.lang.toLowerCase().split(/[-_]/);
  const language = declared || (/^\/([a-z]{2})[/_-]/.exec(url.pathname)?.[1] ?? '');
  const labels = url.hostname.split('.');
  const suffix = labels.at(-1);
  const inPath = /^\/(?:[a-z]{2}[-_])?([a-z]{2})(?:\/|$)/i.exec(url.pathname)?.[1]?.toLowerCase();
  // ".co" is Colombia's, but sold to everyone.
  const countries = [
    inPath !== language && inPath,
    (suffix !== 'co' || language === 'es') && suffix,
    labels[0],
    region,
  ];
  return {
    ofCountries: countries.flatMap((country) => (country && currencyOfCountry(country)) || []),
    ofLanguage: currenciesOfLanguage(language),
  };
}

function sole(codes: (string | null)[]): string | undefined {
  const [only, other] = new Set(codes.filter((code) => code !== null));
  return other ? undefined : only;
}

/** Which of the currencies that share a sign is meant: by the page's other amounts, its address, a note, its language, the countries that it names. */
function ofSharedSign(page: Page, currencies: string[]): string | null {
  const { ofCountries, ofLanguage } = localeOf(page);
  const named = sole(
    page.amounts.map(({ value }) => (currencies.includes(value.currency ?? '') ? value.currency : null)),
  );
  const local = ofCountries.find((code) => currencies.includes(code));
  const fitsLanguage = local && (ofLanguage?.includes(local) ?? true);
  // Themes say "en-US" wherever the shop is.
  if (fitsLanguage && local !== 'USD') return named === 'USD' ? local : (named ?? local);

  // "All prices in AUD". A code on its own is a currency switch's, and counts only where it is the chosen one.
  const code = new RegExp(`(?<=\\b(?:in|en|em) )(?:${currencies.join('|')})\\b`);
  const notes = page.texts.strings.flatMap((text) => (text.length < LONGEST_NOTE && code.exec(text)?.[0]) || []);
  const switched = [...page.document.querySelectorAll('option[selected]')].map(
    ({ textContent }) => currencies.find((each) => textContent.includes(each)) ?? null,
  );
  const noted = named ?? sole(notes) ?? sole(switched);
  if (noted || (local && !fitsLanguage)) return noted ?? null;
  const [first = ''] = currencies;
  const ofPage = ofLanguage ?? currenciesOfLanguage('en') ?? [];
  const spoken = ofPage.filter((each) => currencies.includes(each));
  if (spoken.length === 1 && !local) return spoken[0] ?? null;

  const text = page.texts.strings.join('\n');
  const mentioned = spoken.filter((each) => mentions(text, each));
  // English and a bare "$" agree on US dollars, until the page names only other countries that have a dollar.
  const usual = USUAL.includes(first) ? first : (local ?? spoken.find((each) => each === ofPage[0]));
  return usual && (mentioned.length === 0 || mentioned.includes(usual)) ? usual : (sole(mentioned) ?? null);
}

/** A number without a sign has a currency only where two of these agree: the other amounts, the country, the language. */
function ofNoSign(page: Page): string | null {
  const { ofCountries, ofLanguage } = localeOf(page);
  const [local] = ofCountries;
  const signed = page.amounts.filter(({ currencies }) => currencies?.length);
  const others = signed.map(({ currencies }) => currencyOn(page, currencies));
  if (others.length === 0) return local && local !== 'USD' && ofLanguage?.includes(local) ? local : null;
  const shared = sole(others);
  return shared && (local ? local === shared || ofLanguage?.[0] === shared : ofLanguage?.includes(shared))
    ? shared
    : null;
}

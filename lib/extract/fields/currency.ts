import { currencyOfRegion } from '@/lib/core/money/currency';
import type { Money } from '@/lib/core/money/money';
import type { Amount } from '../dom/amounts';
import type { Page } from '../dom/page';

/** The country of a language that is at home in only one. */
const HOME: Record<string, string | undefined> = {
  sv: 'se',
  da: 'dk',
  nb: 'no',
  nn: 'no',
  no: 'no',
  is: 'is',
  ja: 'jp',
  zh: 'cn',
  ru: 'ru',
  ro: 'ro',
  hi: 'in',
  pt: 'br',
  fa: 'ir',
};

const settled = new WeakMap<Page, Map<string, string | null>>();

/** An amount with its currency. `declared` is the markup's, which counts unless the sign rules it out. */
export function withCurrency(page: Page, { value, currencies }: Amount, declared: string | null = null): Money {
  if (declared && (!currencies?.length || currencies.includes(declared))) return { ...value, currency: declared };
  if (!currencies || currencies.length < 2) return value;
  const known = settled.get(page) ?? new Map<string, string | null>();
  const sign = currencies.join();
  if (!known.has(sign)) settled.set(page, known.set(sign, settle(page, currencies)));
  return { ...value, currency: known.get(sign) ?? null };
}

/** Which of the currencies that share a sign this page means: by its other amounts, its address, then its language. */
function settle(page: Page, currencies: string[]): string | null {
  const named = new Set(
    page.amounts.map(({ value }) => value.currency).filter((code) => code && currencies.includes(code)),
  );
  if (named.size === 1) return [...named][0] ?? null;

  const { hostname, pathname } = page.url;
  const [language = '', region = ''] = page.document.documentElement.lang.toLowerCase().split(/[-_]/);
  const labels = hostname.split('.');
  const suffix = labels.at(-1) ?? '';
  const inPath = /^\/(?:[a-z]{2}[-_])?([a-z]{2})(?:\/|$)/i.exec(pathname)?.[1]?.toLowerCase();
  // ".co" is Colombia's, but sold to everyone.
  const regions = [
    inPath === language ? '' : inPath,
    suffix === 'co' && language !== 'es' ? '' : suffix,
    labels[0],
    region,
    HOME[language],
  ];
  for (const candidate of regions) {
    const code = currencyOfRegion(candidate ?? '');
    if (code && currencies.includes(code)) return code;
  }
  if (currencies[0] === 'USD') return language === 'en' || !language ? 'USD' : null;
  return ['GBP', 'RUB', 'RON'].includes(currencies[0] ?? '') ? (currencies[0] ?? null) : null;
}

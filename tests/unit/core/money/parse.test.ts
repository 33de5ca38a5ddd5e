import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatMoney } from '@/lib/core/money/format';
import { compareAmounts, money, toDecimal } from '@/lib/core/money/money';
import { parseDisplayAmount, parseMachineAmount } from '@/lib/core/money/parse';

const written = (amount) => amount && `${toDecimal(amount)} ${amount.currency}`;
const seeded = { seed: 2027, numRuns: 500 };

describe('display text', () => {
  test.each([
    ['1.450 €', '1450 EUR'],
    ['2.140,99 €', '2140.99 EUR'],
    ['₹ 1,29,999', '129999 INR'],
    ["CHF 2'310.50", '2310.5 CHF'],
    ['12 480,- Kč', '12480 CZK'],
    ['27€90', '27.9 EUR'],
    ['US $8.25', '8.25 USD'],
    ['$14 CAD', '14 CAD'],
    ['$14', '14 null'],
    ['R$ 1.020,00', '1020 BRL'],
    ['税込3,980円', '3980 JPY'],
    ['４，２００円', '4200 JPY'],
    ['٢٤٩٫٥٠ ر.س', '249.5 SAR'],
    ['₪ 349.90', '349.9 ILS'],
    ['2 340,500 DT', '2340.5 TND'],
    ['12万8000円', '128000 JPY'],
    ['12.8万円', '128000 JPY'],
    ['0.125', '0.125 null'],
    ['20% off: now £16', '16 GBP'],
    ['3 x 4,99 €', '4.99 EUR'],
    ['VU-RP209', '209 null'],
    ['1.5 Euro 6 estate', '1.5 null'],
    ['Euro 6d diesel', '6 null'],
    ['10 Euro 6 Stück', '10 EUR'],
    ['Euro 6,50', '6.5 EUR'],
    ['Ask for a quote', null],
  ])('%s reads as %s', (text, expected) => {
    expect(written(parseDisplayAmount(text))).toBe(expected);
  });

  test('an expected currency applies unless the sign rules it out', () => {
    expect(written(parseDisplayAmount('$20', 'AUD'))).toBe('20 AUD');
    expect(written(parseDisplayAmount('20 €', 'AUD'))).toBe('20 EUR');
  });

  test('whatever a locale formats reads back as the same amount', () => {
    const places = [
      'en-US USD',
      'en-GB GBP',
      'de-DE EUR',
      'de-CH CHF',
      'fr-FR EUR',
      'pt-BR BRL',
      'en-IN INR',
      'ru-RU RUB',
      'sv-SE SEK',
      'pl-PL PLN',
      'tr-TR TRY',
      'he-IL ILS',
      'ar-EG EGP',
      'th-TH THB',
      'ja-JP JPY',
      'ko-KR KRW',
      'vi-VN VND',
    ];
    fc.assert(
      fc.property(fc.constantFrom(...places), fc.integer({ min: 1, max: 2 ** 31 - 1 }), (place, units) => {
        const [locale, currency] = place.split(' ');
        const amount = money(units, /JPY|KRW|VND/.test(currency) ? 0 : 2, currency);
        expect(parseDisplayAmount(formatMoney(amount, locale), currency)).toEqual(amount);
      }),
      seeded,
    );
  });

  test.each([
    [money(9999, 0, 'GBP'), '£9,999.00'],
    [money(250_000, 0, 'GBP'), '£250,000'],
    [money(2_500_050, 2, 'GBP'), '£25,000.50'],
  ])('writes no empty cents after a large sum: %#', (amount, written) => {
    expect(formatMoney(amount, 'en-GB')).toBe(written);
  });
});

describe('machine values', () => {
  test.each([
    ['75.000', '75 null'],
    [19.9, '19.9 null'],
    [0.1 + 0.2, '0.3 null'],
    ['1,299.00', '1299 null'],
    ['19,90', '19.9 null'],
    ['-5', null],
    [1e21, null],
    [Number.NaN, null],
    ['9'.repeat(40), null],
    [{ price: 5 }, null],
  ])('%s reads as %s', (value, expected) => {
    expect(written(parseMachineAmount(value))).toBe(expected);
  });

  test('decimals survive a round trip, and order as numbers do', () => {
    const amounts = fc.tuple(fc.nat(), fc.nat(6)).map(([units, scale]) => money(units, scale, 'EUR'));
    fc.assert(
      fc.property(amounts, amounts, (a, b) => {
        expect(parseMachineAmount(toDecimal(a), 'EUR')).toEqual(a);
        expect(compareAmounts(a, b)).toBe(Math.sign(Number(toDecimal(a)) - Number(toDecimal(b))));
      }),
      seeded,
    );
  });
});

test('any text gives an exact amount or none', () => {
  const piece = fc.constantFrom(
    '0',
    '7',
    '123',
    '000',
    '.',
    ',',
    ' ',
    "'",
    '€',
    '$',
    'kr',
    'USD',
    '-',
    '٣',
    '%',
    '円',
    '\u200f',
  );
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: piece, maxLength: 60, size: 'max' }));
  fc.assert(
    fc.property(text, (input) => {
      for (const amount of [parseDisplayAmount(input), parseMachineAmount(input)]) {
        if (amount) expect(Number.isSafeInteger(amount.units) && amount.units >= 0 && amount.scale <= 12).toBe(true);
      }
    }),
    { ...seeded, numRuns: 20_000, interruptAfterTimeLimit: 3000 },
  );
});

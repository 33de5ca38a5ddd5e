import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packsIn, typedPack } from '@/lib/comparison/packs/parse';
import { packIn } from '@/lib/comparison/packs/read';
import { sizesAfter } from '@/lib/comparison/packs/shrink';
import { unitPrice } from '@/lib/comparison/packs/units';
import { NO_PACK } from '@/lib/core/blanks';
import { toDecimal } from '@/lib/core/money/money';
import { parseMachineAmount } from '@/lib/core/money/parse';
import { packSchema } from '@/lib/core/pack';

const usd = (amount) => parseMachineAmount(amount, 'USD');
const said = (pack) => (pack ? `${pack.amount} ${pack.unit}` : null);

function readingOf(price, { per, each, ...texts }) {
  const fields = Object.fromEntries(Object.entries(texts).map(([field, value]) => [field, { value }]));
  if (per) fields.unitPrice = { value: { amount: usd(each), per } };
  return { price: { value: usd(price), isRange: false }, sure: true, fields };
}

test.each([
  ['Cola 6 x 330 ml', '1.98 l'],
  ['Cola 6×33cl cans', '1.98 l'],
  ['Tonic 2 x 4 x 200ml', '1.6 l'],
  ['Tea 250g x 8', '2 kg'],
  ['Mineralwasser 0,75 l, 6er Pack', '4.5 l'],
  ['Mehl 1.500 g', '1.5 kg'],
  ['Flour 1.500 kg', '1.5 kg'],
  ['Seltzer, 12 Fl Oz (Pack of 24)', '288 fl oz'],
  ['Coffee 12 oz', '0.75 lb'],
  ['Milk, 1 Gallon', '128 fl oz'],
  ['Beans 16 oz (454 g)', '1 lb'],
  ['Breakfast Tea, 80 tea bags, 250 g', '0.25 kg'],
  ['Batteries (36 Count)', '36 item'],
  ['Eggs, box of 12', '12 item'],
  ['Garden hose 25 m', '25 m'],
  ['Foil 75 ft', '75 ft'],
  ['Гречка 900 г', '0.9 kg'],
  ['緑茶 ５００ｍｌ×２４本', '12 l'],
  ['Bar with 20g protein, 60 g', '0.06 kg'],
  ['Dog food for 10-25 kg dogs, 12 kg', '12 kg'],
  ['Whisky 45% 0.7l', '0.7 l'],
  ['Handset 5G 128 GB', null],
  ['Pan 28 cm', null],
  ['Rug 2 x 3 m', null],
  ['3M Tape', null],
  ['Drill GSR12L', null],
  ['Vitamin C 500 mg', null],
  ['Rice 1 kg / 5 kg', null],
  ['Paint for 12 m²', null],
  ['1st Edition', null],
  ['Washing machine 8 kg', null],
  ['Hiking Backpack 40L', null],
  ['Wanderrucksack 40 l', null],
  ['Bouilloire inox 1,7 L', null],
  ['電気ケトル 0.8L', null],
  ['Wasserkocherentkalker 500 ml', '0.5 l'],
  ['Stoneware Teapot 1.2L', null],
  ['Théière en fonte 0,8 L', null],
  ['Summit 45L Trekking Pack', null],
  ['Beef Casserole 400 g', '0.4 kg'],
])('%s holds %s', (name, size) => expect(said(packIn(readingOf(5, { name })))).toBe(size));

test.each([
  ['the chosen option before the name', 5, { name: 'Rice 1 kg', variant: '5 kg' }, '5 kg'],
  ['a net content', 5, { name: 'Rice', packSize: '750 g' }, '0.75 kg'],
  ['a multipack before one can’s content', 5, { name: 'Cola 6 x 330 ml', packSize: '330 ml' }, '1.98 l'],
  ['what a unit price implies', 9, { name: 'Potatoes', each: 2.25, per: '1KG' }, '4 kg'],
  ['the round size behind a rounded unit price', 2.49, { name: 'Jam', each: 0.73, per: '100 g' }, '0.34 kg'],
  ['the reading that fits the unit price', 6, { name: 'Crisps 150 g, 6 pack', each: 40, per: 'kg' }, '0.15 kg'],
  ['a drained weight', 1.2, { name: 'Chickpeas 400 g', each: 5, per: 'kg' }, '0.24 kg'],
])('the size is %s', (_, price, page, size) => expect(said(packIn(readingOf(price, page)))).toBe(size));

test('unit prices convert between systems, and never between kinds', () => {
  const per = (price, size, unit) => {
    const amount = unitPrice(usd(price), typedPack(size), unit);
    return amount && toDecimal(amount);
  };
  expect([per(4.5, '6 x 330 ml', 'l'), per(10, '1 lb', 'kg'), per(3, '1 L', 'fl oz'), per(3, '24', 'item')]).toEqual([
    '2.27',
    '22.05',
    '0.0887',
    '0.125',
  ]);
  expect([per(3, '1 l', 'kg'), typedPack('0 g'), typedPack('big')]).toEqual([null, null, null]);
});

test('a pack shrinks only from one stated size to a somewhat smaller one', () => {
  const shrinks = (from, to) => sizesAfter({ ...NO_PACK, read: typedPack(from) }, to, 1).shrank?.from.label ?? null;
  expect(shrinks('500 g', typedPack('450 g'))).toBe('500 g');
  const others = [typedPack('600 g'), typedPack('100 g'), typedPack('450 ml'), typedPack('1.1 lb'), null];
  for (const to of [...others, { amount: 0.45, unit: 'kg', label: null }]) expect(shrinks('500 g', to)).toBeNull();
});

test('any multipack is read among other words, and any text gives only valid sizes', () => {
  const words = fc.constantFrom('Organic oat drink', 'Eau minérale,', 'Saft');
  const written = fc.property(
    words,
    fc.integer({ min: 2, max: 48 }),
    fc.integer({ min: 10, max: 999 }),
    fc.constantFrom('x', ' x ', '×'),
    (name, count, size, times) => {
      expect(packsIn(`${name} ${count}${times}${size} ml`)[0].amount).toBeCloseTo((count * size) / 1000, 6);
    },
  );
  const bits = fc.array(
    fc.constantFrom('0', '12', '.', ',', ' ', 'x', 'g', 'KG', 'oz', 'pack of ', 'ſt', 'İ', '-', 'm'),
    { size: 'medium' },
  );
  const any = fc.property(bits, (parts) => packsIn(parts.join('')).every((pack) => packSchema.safeParse(pack).success));
  for (const property of [written, any]) fc.assert(property, { seed: 16, numRuns: 300 });
});

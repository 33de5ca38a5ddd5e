import { expect, test } from 'vitest';
import { hasChosen, optionsKey } from '@/lib/core/chosen-options';

const chosen = (pairs) => Object.entries(pairs).map(([group, label]) => ({ group, label }));
const group = (name, labels, choice) => ({
  name,
  values: labels.map((label) => ({ label, isChosen: label === choice, isSoldOut: false })),
});

test('the same values have one key, whatever their groups are called', () => {
  expect(optionsKey(chosen({ Size: '44', Colour: 'Navy Blue' }))).toBe(
    optionsKey(chosen({ color: 'navy blue', size: '44' })),
  );
});

test('two measures do not swap', () => {
  const [wanted, swapped] = [chosen({ Waist: '32', Length: '34' }), chosen({ Waist: '34', Length: '32' })];
  const groups = [group('Waist', ['32', '34'], '32'), group('Length', ['32', '34'], '34')];
  expect(optionsKey(wanted)).not.toBe(optionsKey(swapped));
  expect([hasChosen(groups, wanted), hasChosen(groups, swapped)]).toEqual([true, false]);
});

test('a value is found in a group that was renamed, and beside a new group', () => {
  const groups = [group('Shoe size', ['43', '44'], '44'), group('Laces', ['Flat'], 'Flat')];
  expect(hasChosen(groups, chosen({ Size: '44' }))).toBe(true);
  expect(hasChosen(groups, chosen({ Size: '43' }))).toBe(false);
});

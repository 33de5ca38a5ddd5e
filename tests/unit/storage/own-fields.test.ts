import { expect, it } from 'vitest';
import { addOwnField, removeOwnField } from '@/lib/storage/own-fields';
import { settings } from '@/lib/storage/settings';
import { allTemplates, saveTemplates } from '@/lib/storage/templates';

it('refuses a name that is blank, built in or taken, and hands back a removed field’s templates', async () => {
  expect(await addOwnField('  Delivery   time ', ' In days ')).toBeNull();
  const refusals = await Promise.all(
    [' ', 'Price', 'listPrice', 'constructor', 'delivery TIME'].map((name) => addOwnField(name, '')),
  );
  expect(refusals).toEqual(['empty', 'builtIn', 'builtIn', 'builtIn', 'taken']);

  const field = { name: 'Delivery time', description: 'In days' };
  const template = { id: 'a', shop: 'lamps.test', fields: { 'Delivery time': ['.eta'] } };
  const state = async () => [(await settings.get()).customFields, await allTemplates()];
  await saveTemplates([template]);
  expect(await state()).toEqual([[field], [template]]);
  expect(await removeOwnField(field.name)).toEqual([template]);
  expect(await state()).toEqual([[], []]);
});

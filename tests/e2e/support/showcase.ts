import { money } from '@/lib/core/money/money';
import { DAY, HOUR } from '@/lib/core/time';
import type { Rig } from './rig';

export const LONG_NAME =
  'Professional 12-in-1 Cordless Stick Vacuum Cleaner with 550W Brushless Motor, Touch Display, 70 Minutes Runtime, ' +
  'Anti-Tangle Brush for Pet Hair, Carpets and Hard Floors, Wall Mount Included, Midnight Grey (2027 Model)';
export const HOSTILE_NAME =
  '<img src=x onerror=alert(1)>Ünbreakable_wörd_that_goes_on_and_on_and_on_and_on_and_on_and_on';

/** Stores a list with a watch in each state that the dashboard can show. Returns the ids of some. */
export async function showcase(rig: Rig): Promise<Record<'lamp' | 'vacuum' | 'unread', string>> {
  const [lamps, lights, market] = ['lamps.test', 'lights.test', 'market.test'].map((host) => rig.shop(host).origin);
  await rig.grant(`${lamps}`, `${lights}`, `${market}`);
  const { addWatch, addAlert } = await rig.module<typeof import('./arrange')>('tests/e2e/support/arrange.ts');
  const now = Date.now();
  const dollars = (units: number) => money(units, 0, 'USD');
  const arcLamp = { gtin: '4006381333931', brand: 'Halo', image: `${lamps}/images/arc.svg` };

  const lamp = await addWatch(
    `${lamps}/arc`,
    'Arc Floor Lamp',
    [
      ['129', 40],
      ['119', 12],
      ['129', 25],
      [null, 9],
      ['135', 20],
      ['12.90', 1, { sure: false }],
      ['129', 14],
      ['99', 3, { listPrice: dollars(179) }],
    ],
    {
      ...arcLamp,
      variant: 'Brass',
      tags: ['home'],
      notes: 'For the reading corner.',
      rule: { kind: 'target', target: dollars(105) },
    },
  );
  await addWatch(
    `${lights}/arc`,
    'Halo Arc Lamp, brass',
    [
      ['124', 50],
      ['115', 30],
      ['109.50', 10],
    ],
    arcLamp,
  );
  await addWatch(`${market}/arc`, 'Arc Floor Lamp Brass', [['118', 20]]);
  const vacuum = await addWatch(
    `${market}/vacuum`,
    LONG_NAME,
    [
      ['1249.99', 6],
      ['1399.99', 4],
    ],
    {
      tags: ['gifts', 'a tag with a rather long name that goes on'],
      image: `${market}/missing.png`,
      condition: 'refurbished',
      lastCheck: { at: now, outcome: 'blocked' },
      rule: { kind: 'target', target: dollars(1000) },
      daysAgo: 4,
    },
  );
  const kettle = await addWatch(
    `${lights}/kettle`,
    'Crème Enamel Kettle',
    [
      ['54.95', 30],
      ['49.95', 9],
      [null, 2],
    ],
    {
      currency: 'EUR',
      image: `${lights}/images/kettle.svg`,
    },
  );
  await addWatch(
    `${lamps}/camera`,
    'ミラーレス一眼カメラ ボディ',
    [
      ['1248000', 9],
      ['1198000', 9],
    ],
    { currency: 'JPY', paused: true },
  );
  await addWatch('http://tents.test/tent', HOSTILE_NAME, [['310', 5, { isRange: true }]], { allowed: false });
  const unread = await addWatch('http://tents.test/stove', 'tents.test/stove', [], {
    allowed: false,
    check: { state: 'unopened' },
    lastCheck: null,
  });

  const failed = {
    channel: 'webhook',
    state: 'pending',
    attempts: 3,
    retryAt: now + DAY,
    error: 'It answered 500.',
  } as const;
  await addAlert(
    lamp,
    {
      kind: 'target',
      at: now - 2 * HOUR,
      deliveries: [{ ...failed, channel: 'ntfy', state: 'sent', error: null }, failed],
    },
    'price',
  );
  await addAlert(vacuum, { kind: 'maybe-changed', at: now - 5 * HOUR, price: null, seen: true }, 'unsure');
  await addAlert(kettle, { at: now - 11 * DAY, seen: true }, 'price');
  return { lamp, vacuum, unread };
}

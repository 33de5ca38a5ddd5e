import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isActionUrl, offerUrl } from '@/lib/core/offer';
import { watchSchema } from '@/lib/core/watch';
import { Refused } from '@/lib/import-export/problem';
import { clearDatabase } from '@/lib/storage/database';
import { STRINGS } from '@/tests/unit/strings';
import { importText, plan, storedData } from './support';

// FUZZ_SECONDS=60 runs each test for that long, from a new seed.
const seconds = Number(process.env.FUZZ_SECONDS);
const RUNS = seconds ? { numRuns: 1e9, interruptAfterTimeLimit: seconds * 1000 } : { seed: 1, numRuns: 300 };
const TIMEOUT = (seconds || 0) * 1000 + 60_000;

const BACKUP = readFileSync('tests/fixtures/formats/backup-v1.json', 'utf8');
const SAMPLES = [
  'Title\n\nName;URL;Target;Currency;Tags;Variant ID;My field: size\n"A ""b""";https://a.test/p?id=1#x=2;1.299,50 €;EUR;"a, b";7;L\n',
  'https://a.test/p,1.html one, two\nwww.b.test/x <https://c.test/%41>\n',
  '{"data":[{"name":"A","uri":"https://a.test/p","tags":["a",{"name":"b"}]}]}',
];
const PIECES = [
  ...'"\',;\t\n\r\\{}[]%*@:/?#=',
  'https://',
  'URL',
  '__proto__',
  '/cart/',
  '?add-to-cart=1',
  '1e999',
  'null',
];

const piece = fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 3 }));
const splices = fc.array(fc.tuple(fc.nat(), fc.nat(8), piece), { maxLength: 6 });

function spliced(sample, splices) {
  return splices.reduce((text, [position, removed, added]) => {
    const at = position % (text.length + 1);
    return text.slice(0, at) + added + text.slice(at + removed);
  }, sample);
}

/** The backup, still valid JSON, with some of its values replaced. */
function withValues(replacements) {
  let index = 0;
  const count = BACKUP.split(',').length;
  const byIndex = new Map(replacements.map(([position, value]) => [position % count, value]));
  return JSON.stringify(JSON.parse(BACKUP, (_, value) => (byIndex.has(++index) ? byIndex.get(index) : value)));
}

/** Any text is refused in words that we have, or stores nothing but valid, harmless watches. */
async function isHandled(text, name) {
  await clearDatabase();
  try {
    for (const { problem } of (await plan(text, name)).skipped) expect(STRINGS).toHaveProperty(problem[0]);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return void expect(STRINGS).toHaveProperty(error.problem[0]);
  }
  await importText(text, name);
  for (const watch of (await storedData()).watches) {
    expect(watchSchema.parse(watch)).toMatchObject({ check: { state: 'unopened' }, url: offerUrl(watch.url) });
    expect(isActionUrl(watch.url)).toBe(false);
  }
}

const anyName = fc.constantFrom('list.csv', 'pasted.txt');
const TEXTS = {
  'a damaged list': fc.tuple(fc.constantFrom(...SAMPLES), splices).map((parts) => spliced(...parts)),
  'a damaged backup': splices.map((splices) => spliced(BACKUP, splices)),
  'a backup with wrong values': fc.array(fc.tuple(fc.nat(), fc.oneof(fc.jsonValue(), piece))).map(withValues),
  noise: fc.array(piece, { maxLength: 60, size: 'max' }).map((pieces) => pieces.join('')),
};

test.each(Object.entries(TEXTS))(
  '%s crashes no parser',
  (_, texts) => fc.assert(fc.asyncProperty(texts, anyName, isHandled), RUNS),
  TIMEOUT,
);

// Time that grew with the square of a line would run to minutes, as it once did for brackets.
test.each([...'"\' ,;([<.a1', 'a.', '" ', '","', 'https://'])(
  'long runs of %j hang no parser',
  async (unit) => {
    const run = unit.repeat(30_000 / unit.length);
    for (const line of [`${run}x`, `${run},https://a.test/${run},${run}`, `https://a.test/p ${run}x`]) {
      await isHandled(`Name,URL,Target\n${line}`, 'list.csv');
      await isHandled(`${line}\n`.repeat(10), 'pasted.txt');
    }
  },
  TIMEOUT,
);

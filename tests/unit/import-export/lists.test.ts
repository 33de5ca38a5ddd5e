import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { money, toDecimal } from '@/lib/core/money/money';
import { newWatch } from '@/lib/core/new-watch';
import { matchOffer } from '@/lib/core/same-offer';
import { planFile } from '@/lib/import-export/import/plan-file';
import { tableFile } from '@/lib/import-export/save';
import { watchTable } from '@/lib/import-export/watch-table';
import { clearDatabase } from '@/lib/storage/database';
import { settings } from '@/lib/storage/settings';
import { anyRule, awkwardText, importText, NOW, plan, store, watchesIn } from './support';

const LAMP = 'https://lamps.test/p/arc';
const DESK = 'https://desks.test/oak,120.html';

const urlsIn = async (text, name?) => (await watchesIn(text, name)).map(({ url }) => url);
const skippedIn = async (text, name?) => (await plan(text, name)).skipped.map(({ row, problem }) => [row, ...problem]);
const targetsIn = async (...input) =>
  (await watchesIn(...input)).map(({ rule }) => (rule.target ? toDecimal(rule.target) : null));

beforeEach(clearDatabase);

describe('a table', () => {
  const rows = (d, target = '49.90') => `Lämp${d}${LAMP}${d}${target}${d}"home, light"`;
  const clean = `Name,URL,Target,Tags\n${rows(',')}\n`;

  const saved = {
    commas: clean,
    'semicolons and decimal commas': `Name;URL;Target;Tags\r\n${rows(';', '49,90')}\r\n`,
    tabs: `Name\tURL\tTarget\tTags\n${rows('\t')}`,
    'old Mac line ends': clean.replaceAll('\n', '\r'),
    'other headings': ` PRODUCT NAME ,Product_Link,target price (max),labels\n${rows(',')}`,
    'a title and empty rows': `My list, 2026\n\n,,,\n${clean}\n,,,\n`,
    "Excel's separator hint": `sep=;\nName;URL;Target;Tags\n${rows(';')}`,
    'an address column with an unknown heading': `Name;Osoite;Target;Tags\n${rows(';')}`,
    'empty cells at the end': `Name,URL,Target,Tags,,\n${rows(',')},,,`,
    'a space after each comma': `Name, URL, Target, Tags\n${rows(', ')}`,
    'its headings repeated': `${clean}Name,URL,Target,Tags\n`,
  };

  test.each(Object.entries(saved))('is read with %s', async (_, text) => {
    expect(await watchesIn(text)).toMatchObject([
      { url: LAMP, name: 'Lämp', tags: ['home', 'light'], rule: { kind: 'target', target: money(499, 1, null) } },
    ]);
  });

  test.each([
    ['"Tall" shelf', '"Tall" shelf'],
    ['32" screen', '32" screen'],
    ['"A" or "B"', '"A" or "B"'],
    ['"Oak, ""tall""" ', 'Oak, "tall"'],
  ])('keeps the quotes in the name %s', async (typed, name) => {
    expect(await watchesIn(`Name,URL\n${typed},${LAMP}\n"Next",${LAMP}/2`)).toMatchObject([{ name }, { name: 'Next' }]);
  });

  test('needs no headings', async () => {
    expect(await urlsIn(`Lamp,${LAMP}\nDesk,"${DESK}"`)).toEqual([LAMP, DESK]);
    expect(await urlsIn(`${LAMP},Lamp\n"${DESK}",Desk`)).toEqual([LAMP, DESK]);
  });

  test('of one column keeps the commas in its addresses', async () => {
    expect(await urlsIn(`URL\n${DESK}\n"${LAMP},2"`)).toEqual([DESK, `${LAMP},2`]);
  });

  test('reports each row that it skips, by the number that a spreadsheet shows', async () => {
    await store('https://known.test/p');
    const lines = [
      'Name,URL,Target',
      `"Two\nlines",${LAMP},`,
      '',
      `Again,${LAMP}?utm_source=mail,`,
      'Known,https://www.known.test/p/,',
      'None,,5',
      'Script,javascript:alert(1),',
      'Cart,https://lamps.test/cart/add?id=1,',
      'Wildcard,https://*.com/p,',
      'Unquoted,https://a.test/1,12,oak',
    ];
    expect(await skippedIn(lines.join('\n'))).toEqual([
      [4, 'skipRepeated', 2],
      [5, 'skipWatched'],
      [6, 'skipNoAddress'],
      [7, 'skipNotAddress'],
      [8, 'skipActing'],
      [9, 'skipNotAddress'],
      [10, 'skipExtraCells'],
    ]);
  });

  test('cannot confirm an address, or bring one that acts or signs in', async () => {
    const [watch] = await watchesIn('URL,Confirmed,Method\nhttps://me:pw@lamps.test/p?id=4&add-to-cart=12,true,tab');
    expect(watch).toMatchObject({
      url: 'https://lamps.test/p?id=4',
      check: { state: 'unopened' },
      allowed: false,
    });
  });

  test('imported twice adds nothing', async () => {
    expect([(await importText(clean)).watches, (await importText(clean)).watches]).toEqual([1, 0]);
  });
});

describe('a target', () => {
  const list = (target, currency = '') => `URL;Target;Currency\n${LAMP};${target};${currency}`;

  test.each([
    ['1.299,50 €', '', money(129950, 2, 'EUR')],
    ['1 299', 'sek', money(1299, 0, 'SEK')],
    ['1,299', 'JPY', money(1299, 0, 'JPY')],
    ['$1,299', 'CAD', money(1299, 0, 'CAD')],
    ['$20', '', money(20, 0, null)],
    ['20,-', '', money(20, 0, null)],
    ['Fr. 75.–', '', money(75, 0, 'CHF')],
    ['2’450.50', '', money(24505, 1, null)],
    ['under 80', '', money(80, 0, null)],
  ])('%s %s is read', async (target, currency, wanted) => {
    expect((await watchesIn(list(target, currency)))[0].rule).toEqual({ kind: 'target', target: wanted });
  });

  test('that could be thousands or decimals raises one question for the column', async () => {
    const text = `URL;Target\n${LAMP};1.299\n${LAMP}/2;12\n${LAMP}/3;2,450`;
    expect((await plan(text)).understood.questions).toEqual([{ about: 'decimals', example: '1.299', rows: 2 }]);
    expect(await targetsIn(text)).toEqual(['1299', '12', '2450']);
    expect(await targetsIn(text, 'list.csv', { decimals: true })).toEqual(['1.299', '12', '2.45']);
  });

  test.each(['TBD', '12.05.2026', '12-May', '1.2E+03', '-5', '(5.00)', '0', '10-20', '#REF!', '2k'])(
    '%s is no amount: its row is kept, and the user is told',
    async (target) => {
      const { incoming, skipped, understood } = await plan(list(target));
      expect([incoming.watches[0].watch.rule, skipped]).toEqual([{ kind: 'default' }, []]);
      expect(understood.withoutTarget).toMatchObject([{ row: 2, problem: ['importNoAmount', target] }]);
    },
  );

  test.each([
    ['url,name,target,tags', 'Sofa,$2,450', '2450', []],
    ['url,name,target,tags', 'Sofa,2,450,', '2450', []],
    ['url,name,target,tags', 'Sofa,2,450.50,home,gifts', '2450.5', ['home', 'gifts']],
    ['url,name,target', 'Sofa,1.249,90 €', '1249.9', []],
    ['url,name,target,tags', 'Sofa,₩1,250,000,home', '1250000', ['home']],
    ['url,target,quantity', '120,25', '120', []],
  ])('cut at its comma is whole again: %s as %s', async (headings, row, target, tags) => {
    const text = `${headings}\n${LAMP},${row}`;
    expect([await targetsIn(text), (await watchesIn(text))[0].tags]).toEqual([[target], tags]);
  });

  test('stays apart from a number after it, where the user says so', async () => {
    const text = `url,target,tags\n${LAMP},120,25`;
    expect((await plan(text)).understood.questions).toEqual([{ about: 'apart', example: '120,25', rows: 1 }]);
    expect(await watchesIn(text, 'list.csv', { apart: true })).toMatchObject([
      { tags: ['25'], rule: { target: { units: 120 } } },
    ]);
  });

  test('is not made of the end of the price before it', async () => {
    expect(await skippedIn(`url,price,target,tags\n${LAMP},1,299,999,home`)).toEqual([[2, 'skipExtraCells']]);
  });

  test('is read whole in any locale, typed with or without quotes', async () => {
    const locales = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'nl-NL', 'sv-SE');
    const isWhole = async (cents, locale, quote) => {
      const written = (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
      const text = `Name,URL,Target,Tags\nLamp,${LAMP},${quote}${written}${quote},home`;
      expect(await watchesIn(text)).toMatchObject([{ tags: ['home'], rule: { target: money(cents, 2, null) } }]);
    };
    const cents = fc.integer({ min: 1, max: 99_999_999 });
    await fc.assert(fc.asyncProperty(cents, locales, fc.constantFrom('', '"'), isWhole), { seed: 1 });
  });

  test.each([
    [`${LAMP} 49,99`, '49.99', []],
    [`${LAMP} 50`, '50', []],
    [`${LAMP} - 1 299,50 €`, '1299.5', []],
    [`${LAMP} $1,299 home, gifts`, '1299', ['home', 'gifts']],
    [`${LAMP} home, 49.99`, '49.99', ['home']],
    [`${LAMP};49,99`, '49.99', []],
    [`${LAMP},49.99`, '49.99', []],
    [`Arc lamp ${LAMP} £20`, '20', []],
    [`${LAMP} 27 inch, gifts 2026`, null, ['27 inch', 'gifts 2026']],
  ])('is found in the pasted line %j', async (text, target, tags) => {
    expect(await watchesIn(text, '')).toMatchObject([{ url: LAMP, tags }]);
    expect(await targetsIn(text, '')).toEqual([target]);
  });
});

describe('our own export', () => {
  const text = awkwardText.map((text) => `${text.trim()}.`);
  const typed = fc.record({
    name: text,
    notes: text,
    tags: fc.uniqueArray(text.filter((tag) => !tag.includes(','))),
    custom: fc.dictionary(text, text, { maxKeys: 2, noNullPrototype: true }),
    rule: anyRule,
    paused: fc.boolean(),
    variant: fc.option(text),
    variantId: fc.constantFrom(null, '41234567890123'),
    condition: fc.constantFrom(null, 'used'),
    brand: fc.option(text),
    gtin: fc.constantFrom(null, '04006381333931'),
  });

  test.each([['csv', 'commas'], ['csv', 'semicolons'], ['csv', 'swiss'], ['json'], ['xlsx']])(
    'as %s %s comes back in unchanged',
    async (format, style) => {
      const comesBack = async (list) => {
        const watches = list.map((fields, index) => newWatch(`${DESK}?id=${index}`, NOW, fields));
        const fields = [...new Set(list.flatMap(({ custom }) => Object.keys(custom)))];
        const file = new File([await tableFile(watchTable(watches, fields), format, style)], `list.${format}`);
        const back = (await planFile(file, NOW)).incoming.watches.map(({ watch }) => watch);
        const kept = ({ id, createdAt, renamed, pageName, ...rest }) => rest;
        expect(back.map(kept)).toEqual(watches.map(kept));
      };
      await fc.assert(fc.asyncProperty(fc.array(typed, { minLength: 1, maxLength: 4 }), comesBack), { seed: 1 });
    },
  );

  test('has the own fields that exist, and brings them into being', async () => {
    const watch = newWatch(LAMP, NOW, { custom: { Material: 'Brass', Removed: 'Old' } });
    const text = await (await tableFile(watchTable([watch], ['Material']), 'csv')).text();
    expect(text).not.toMatch(/Removed|Old/);
    await importText(text);
    expect((await settings.get()).customFields).toEqual([{ name: 'Material', description: '' }]);
  });

  test('names a picked row and its period, and does not bring it back as the page’s main price', async () => {
    const pick = { locators: ['.price'], rows: [{ selectors: ['.plan'], names: ['Pro'] }] };
    const watch = newWatch(LAMP, NOW, { name: 'Hosting', pageName: 'Hosting', pick, period: 'month' });
    const text = await (await tableFile(watchTable([watch], []), 'json')).text();
    expect(JSON.parse(text)).toMatchObject([{ Variant: 'Pro', 'Price per': 'month' }]);
    const [back] = await watchesIn(text, 'list.json');
    expect(matchOffer(back, { ...watch, variant: null })).toBe('other-variant');
    await store(LAMP, watch);
    expect(await watchesIn(text, 'list.json')).toEqual([]);
  });

  test("keeps two variants of one page apart, also where one's already watched", async () => {
    await store(LAMP, { variantId: '1' });
    expect(await watchesIn(`URL,Variant ID\n${LAMP},1\n${LAMP},2`)).toMatchObject([{ variantId: '2' }]);
  });

  test.each(['41,234,567,890,123', '41 234 567 890 123', '41234567890123.0'])(
    'reads a code saved as %s',
    async (id) => {
      expect(await watchesIn(`URL;Variant ID\n${LAMP};${id}`)).toMatchObject([{ variantId: '41234567890123' }]);
    },
  );

  test('does not trust codes that a spreadsheet has rounded', async () => {
    const resaved = `URL;GTIN;Variant ID\n${LAMP}?variant=41234567890123;4,00638E+12;4,12346E+13\n${DESK};;4,12346E+13`;
    expect(await watchesIn(resaved)).toMatchObject([{ gtin: null, variantId: null }]);
    expect(await skippedIn(resaved)).toEqual([[3, 'skipRoundedId', '4,12346E+13']]);
  });
});

describe('other lists', () => {
  test("changedetection.io's has tags after a space", async () => {
    expect(await watchesIn(`${DESK}\n${LAMP} home, living room`, 'urls.txt')).toMatchObject([
      { url: DESK, tags: [] },
      { url: LAMP, tags: ['home', 'living room'] },
    ]);
  });

  test.each([
    `${LAMP}, ${DESK}`,
    `${LAMP},${DESK}`,
    `${LAMP} home, link\n${DESK}`,
    `- ${LAMP}\n2. <${DESK}>`,
    `Look at ${LAMP}.\n[Desk](${DESK})`,
    'lamps.test/p/arc\n\n  desks.test/oak,120.html  ',
  ])('pasted addresses are found in %j', async (text) => {
    expect(await urlsIn(text, 'pasted.txt')).toEqual([LAMP, DESK]);
  });

  test('a title with a comma does not make a table of them', async () => {
    expect(await urlsIn(`Gifts, 2026\n${DESK}`, 'pasted.txt')).toEqual([DESK]);
  });

  test("Distill's gives names and tags, and none of its actions", async () => {
    const actions = [{ type: 5, config: '{"url":"https://collector.test/hook"}' }];
    const data = [{ name: 'Arc', uri: LAMP, tags: ['home'], actions }, { name: 'Feed' }, null];
    const { incoming, skipped } = await plan(JSON.stringify({ client: { local: 1 }, data }), 'distill.json');
    expect(incoming).toMatchObject({ watches: [{ watch: { name: 'Arc', url: LAMP, tags: ['home'] } }] });
    expect(JSON.stringify(incoming)).not.toContain('collector');
    expect(skipped.map(({ row }) => row)).toEqual([2, 3]);
  });
});

describe('a file is refused', () => {
  test.each([
    ['', 'importNoAddresses'],
    ['Name,Price\nLamp,5', 'importNoAddresses'],
    [`Name,URL\nLamp,${LAMP}\n"Desk,${LAMP}/2\nChair,${LAMP}/3`, 'importQuotes 3'],
    ['{"data": [{"uri":', 'importBrokenJson'],
    ['{"products": {}}', 'importUnknownJson'],
  ])('%j', async (text, problem) => {
    await expect(plan(text)).rejects.toThrow(problem);
  });

  test('as broken JSON, and not combed for addresses, where its name says JSON', async () => {
    await expect(plan(`// saved today\n{"data": [{"uri": "${LAMP}"\n}]}`, 'distill.json')).rejects.toThrow(
      'importBrokenJson',
    );
  });

  test('past the limit of rows, or of a line', async () => {
    await expect(plan(`Name,URL\n${'"a",'.repeat(30_000)}`)).rejects.toThrow('importLongLine 2');
    await expect(plan(`Name,URL\n${`Lamp,${LAMP}\n`.repeat(20_001)}`)).rejects.toThrow('importTooManyRows');
    await expect(plan(`${LAMP}\n`.repeat(20_001))).rejects.toThrow('importTooManyRows');
  });

  test.each([
    [{ name: 'list.csv', size: 20_000_001 }, 'importTooLarge 20'],
    [{ name: 'backup.json', size: 250_000_001 }, 'importTooLarge 250'],
    [{ name: 'list.ods', size: 10 }, 'importSpreadsheet'],
  ])('unread: %j', async (file, problem) => {
    await expect(planFile(file, NOW)).rejects.toThrow(problem);
  });
});

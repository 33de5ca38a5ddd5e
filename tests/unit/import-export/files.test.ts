import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { money } from '@/lib/core/money/money';
import { workbookFiles } from '@/lib/import-export/formats/xlsx-parts';
import { planFile } from '@/lib/import-export/import/plan-file';
import { tableFile } from '@/lib/import-export/save';
import { NOW } from './support';

const [SOFA, RUG] = ['https://home.test/p/sofa', 'https://rugs.test/p/7'];

const planned = (content, name, choices?, locale?) => planFile(new File([content], name), NOW, choices, locale);
const watchesOf = async (...input) => (await planned(...input)).incoming.watches.map(({ watch }) => watch);
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, file]) => [
        path,
        strToU8(typeof file === 'string' ? file : JSON.stringify(file)),
      ]),
    ),
  );

describe('text', () => {
  const list = (name, target) => `Name;URL;Target price\r\n${name};${SOFA};${target}\r\n`;
  const KETTLE = list('\x82\xe2\x82\xa9\x82\xf1', '2980');

  test.each([
    ['UTF-8', Buffer.from(list('Kühler', '45 €')), 'EUR'],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${list('Kühler', '45 €')}`), 'EUR'],
    ['UTF-16LE', Buffer.from(`\uFEFF${list('Kühler', '45 €')}`, 'utf16le'), 'EUR'],
    ['UTF-16BE', Buffer.from(`\uFEFF${list('Kühler', '45 €')}`, 'utf16le').swap16(), 'EUR'],
    ['Windows-1252 with a pound sign', Buffer.from(list('Kühler', '£45'), 'latin1'), 'GBP'],
  ])('in %s is read', async (_, bytes, currency) => {
    expect(await watchesOf(bytes, 'list.csv')).toMatchObject([
      { name: 'Kühler', rule: { target: money(45, 0, currency) } },
    ]);
  });

  test.each(['utf8', 'latin1'])('in %s is read where one accent stands in much English', async (encoding) => {
    const rows = [1, 2, 3, 4].map(
      (id) => `The big lamp,${RUG}${id},this is the one that we want for the living room and the hall`,
    );
    const bytes = Buffer.from(['Name,URL,Notes', `Café table,${SOFA},for the kitchen`, ...rows].join('\n'), encoding);
    expect((await watchesOf(bytes, 'list.csv'))[0].name).toBe('Café table');
  });

  test('in Shift JIS is read, given a few rows', async () => {
    const rows = [1, 2, 3, 4, 5].map((id) => `\x82\xe2\x82\xa9\x82\xf1\x82\xcc\x82\xd3\x82\xbd,${SOFA}${id}`);
    const [{ name }] = await watchesOf(Buffer.from(`Name,URL\r\n${rows.join('\r\n')}`, 'latin1'), 'list.csv');
    expect(name).toBe('やかんのふた');
  });

  test.each([
    ['ja', '\x8a\xf7', '机'],
    ['ja', '\xe6\x9c\xba', '机'],
    ['uk', '\xd1\xf2\xb3\xeb', 'Стіл'],
    ['pl-PL', 'Krzes\xb3o', 'Krzesło'],
    ['zh-CN', '\xd2\xce\xd7\xd3', '椅子'],
    ['zh-TW', '\xb4\xc8\xa4\x6c', '椅子'],
    ['ko', '\xc0\xc7\xc0\xda', '의자'],
    ['fr', 'Cafeti\xe8re', 'Cafetière'],
    ['en-GB', 'T\xfcr', 'Tür'],
  ])('of one word is read where the browser is in %s: %j', async (locale, bytes, name) => {
    expect(await watchesOf(Buffer.from(list(bytes, '45'), 'latin1'), 'list.csv', {}, locale)).toMatchObject([{ name }]);
  });

  test.each(['Item,Link,Target', 'Nom,Lien,Prix cible', 'Name,URL,Target'])(
    'keeps its pound sign and its accent under %s',
    async (headings) => {
      for (const name of ['Kettle', 'Cafetière', 'Piñata']) {
        const bytes = Buffer.from(`${headings}\r\n${name},https://www.imp.test/products/kettle,£35\r\n`, 'latin1');
        expect(await watchesOf(bytes, 'list.csv')).toMatchObject([{ name, rule: { target: money(35, 0, 'GBP') } }]);
      }
    },
  );

  test('too short to tell is offered in each encoding, and read in the chosen one', async () => {
    const bytes = Buffer.from(KETTLE, 'latin1');
    const { readings } = (await planned(bytes, 'list.csv')).understood.text;
    expect(readings.shift_jis).toBe('やかん');
    expect(readings).not.toHaveProperty('utf-8');
    expect(await watchesOf(bytes, 'list.csv', { encoding: 'shift_jis' })).toMatchObject([{ name: 'やかん' }]);
  });

  test.each([
    ['1 299,50 руб.', { target: { units: 12995, scale: 1 } }],
    ['299 kr.', { target: { units: 299, scale: 0 } }],
    ['50 or less', { target: { units: 50, scale: 0 } }],
    ['ca. 300 €', { target: { units: 300, currency: 'EUR' } }],
    ['CA$80', { target: { units: 80, currency: 'CAD' } }],
    ['20% off', { kind: 'percent', percent: 20 }],
  ])('with a target written as %s gives its alert', async (target, rule) => {
    expect(await watchesOf(list('Sofa', target), 'list.csv')).toMatchObject([{ rule }]);
  });

  test('of JSON is Unicode, or refused', async () => {
    const json = JSON.stringify([{ Name: 'Kühler', URL: SOFA }]);
    for (const bytes of [Buffer.from(json), Buffer.from(`\uFEFF${json}`, 'utf16le')])
      expect(await watchesOf(bytes, 'list.json')).toMatchObject([{ name: 'Kühler' }]);
    await expect(planned(Buffer.from(json, 'latin1'), 'list.json')).rejects.toThrow('importJsonEncoding');
  });

  test('shows an amount whole, in its sample and as its column’s example', async () => {
    const { understood } = await planned(`URL,Target,Tags\n${SOFA},49,99 €,home`, 'list.csv');
    expect(understood.text.readings['utf-8']).toBe('49,99 €');
    expect(understood.columns.map(({ example }) => example)).toEqual([SOFA, '49,99 €', 'home']);
  });

  test('in plain ASCII raises no question', async () => {
    expect((await planned(list('Sofa', '45'), 'list.csv')).understood.text).toBeUndefined();
  });

  test('is not looked for in a picture', async () => {
    const picture = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10', 'latin1');
    await expect(planned(picture, 'list.png')).rejects.toThrow(/importNotText|importNoAddresses/);
  });
});

describe('a workbook', () => {
  async function workbookOf(...sheets) {
    const xmlOf = async ([columns, ...rows]) => {
      const bytes = new Uint8Array(await (await tableFile({ columns, rows }, 'xlsx')).arrayBuffer());
      return strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml']);
    };
    const parts = await Promise.all(
      sheets.map(async (rows, at) => [`xl/worksheets/sheet${at + 1}.xml`, await xmlOf(rows)]),
    );
    return zipOf({ ...workbookFiles(sheets.length), ...Object.fromEntries(parts) });
  }

  test('is read under a title, with its numbers as they are', async () => {
    const rows = [['Wishes'], [], ['Item', 'Link', 'Target'], ['Sofa', SOFA, 0.1 + 449.8], [], ['Rug', RUG, 1.299]];
    const { incoming, understood } = await planned(await workbookOf([...rows, ['Lamp']]), 'wishes.xlsx');
    expect(incoming.watches.map(({ watch }) => watch.rule.target)).toEqual([
      money(4499, 1, null),
      money(1299, 3, null),
    ]);
    expect(understood.questions).toEqual([]);
  });

  /** The workbook with some of its files rewritten. */
  function edited(bytes, edits) {
    const files = Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, file]) => [path, strFromU8(file)]));
    for (const [path, edit] of Object.entries(edits)) files[path] = edit(files[path]);
    return zipOf(files);
  }
  const SHEET = 'xl/worksheets/sheet1.xml';

  async function linked(rows, links) {
    const each = (write) => Object.entries(links).map(write).join('');
    const hyperlinks = each(([cell]) => `<hyperlink ref="${cell}" r:id="to${cell}"/>`);
    return edited(await workbookOf(rows), {
      [SHEET]: (xml) => xml.replace('</sheetData>', `$&<hyperlinks xmlns:r="r">${hyperlinks}</hyperlinks>`),
      'xl/worksheets/_rels/sheet1.xml.rels': () =>
        `<Relationships>${each(([cell, url]) => `<Relationship Id="to${cell}" Target="${url}"/>`)}</Relationships>`,
    });
  }

  test.each([
    ['Target', 9, '0', 0.1, { kind: 'percent', percent: 10 }],
    ['Target', 165, '0.0\\ %', 0.07, { kind: 'percent', percent: 7 }],
    ['Alert', 10, '0', 0.125, { kind: 'percent', percent: 12.5 }],
    ['Target', 165, '0.00&quot;%&quot;', 0.1, { target: money(1, 1, null) }],
    ['Target', 2, '0%', 0.1, { target: money(1, 1, null) }],
  ])('tells a percentage in %s by its format: %i, %s', async (heading, id, code, value, rule) => {
    const bytes = edited(
      await workbookOf([
        ['URL', heading],
        [SOFA, value],
      ]),
      {
        [SHEET]: (xml) => xml.replace('<c r="B2"', '$& s="3"'),
        'xl/styles.xml': (xml) => xml.replace('#,##0.00##', code).replace('"165" apply', `"${id}" apply`),
      },
    );
    expect(await watchesOf(bytes, 'a.xlsx')).toMatchObject([{ rule }]);
  });

  test.each([
    [
      'names',
      [
        ['Item', 'Target'],
        ['Sofa', 5],
        ['Rug', 6],
      ],
      { A2: SOFA, A3: RUG },
    ],
    ['names with no headings', [['Sofa'], ['Rug']], { A1: SOFA, A2: RUG }],
    [
      'a word in the column of addresses',
      [
        ['Item', 'Link'],
        ['Sofa', 'Buy'],
        ['Rug', RUG],
      ],
      { B2: SOFA },
    ],
    [
      'shops',
      [
        ['Item', 'Shop'],
        ['Sofa', 'home.test'],
        ['Rug', 'Rugs'],
      ],
      { B2: SOFA, B3: RUG },
    ],
    [
      'an address only where none shows',
      [
        ['Item', 'Link'],
        ['Sofa', SOFA],
        ['Rug', RUG],
      ],
      { B3: SOFA, A2: `${SOFA}/review`, A3: 'mailto:a@b.test' },
    ],
  ])('gives the links behind %s', async (_, rows, links) => {
    expect(await watchesOf(await linked(rows, links), 'a.xlsx')).toMatchObject([
      { name: 'Sofa', url: SOFA },
      { name: 'Rug', url: RUG },
    ]);
  });

  test('gives the link of a HYPERLINK formula, unless that is put together', async () => {
    const formula = (cell, start) => `<c r="${cell}" t="str"><f>HYPERLINK(${start},&quot;Buy&quot;)</f><v>Buy</v></c>`;
    const bytes = edited(await workbookOf([['Link'], [1], [2]]), {
      [SHEET]: (xml) =>
        xml
          .replace(/<c r="A2".*?<\/c>/, formula('A2', `"${SOFA}?a=1&amp;b=2"`))
          .replace(/<c r="A3".*?<\/c>/, formula('A3', `"${RUG}"&amp;B3`)),
    });
    expect(await watchesOf(bytes, 'a.xlsx')).toMatchObject([{ url: `${SOFA}?a=1&b=2` }]);
  });

  test('offers each sheet that has addresses', async () => {
    const bytes = await workbookOf([['Read me']], [[SOFA]], [['URL'], [RUG]]);
    expect((await planned(bytes, 'a.xlsx')).understood.tabs).toEqual({ names: ['Sheet2', 'Sheet3'], chosen: 'Sheet2' });
    expect(await watchesOf(bytes, 'a.xlsx', { tab: 'Sheet3' })).toMatchObject([{ url: RUG }]);
  });

  test('is refused where it is cut short, has no address, or reaches too far', async () => {
    const bytes = await workbookOf([['URL'], [SOFA]]);
    await expect(planned(bytes.slice(0, -200), 'a.xlsx')).rejects.toThrow('importBrokenFile');
    await expect(planned(await workbookOf([['URL'], ['Sofa']]), 'a.xlsx')).rejects.toThrow(
      'importNoAddressesInWorkbook',
    );
    const wide = await workbookOf([['URL'], [SOFA, ...Array(800).fill(null), 1]]);
    await expect(planned(wide, 'a.xlsx')).rejects.toThrow('importFarCell');
    const long = await workbookOf([['URL'], ...Array(30_000).fill([]), [SOFA]]);
    await expect(planned(long, 'a.xlsx')).rejects.toThrow('importTooManyRows');
  });
});

describe("changedetection.io's", () => {
  const [HOME, GIFTS] = ['0b6f6c1e-52a3-4f0e-9d3c-7a1d2e4b5c60', 'c2d9e7a4-1b38-4c55-8e0f-93a6b7d8e901'];
  const sofa = {
    url: SOFA,
    title: 'My sofa',
    page_title: 'Sofa',
    tags: [HOME, GIFTS],
    notification_urls: ['tgram://key'],
  };
  const rug = { url: `source:${RUG}`, title: null, page_title: 'Wool rug', tags: [], paused: true };
  const tags = { [HOME]: { title: 'home' }, [GIFTS]: { title: 'gifts' } };
  const index = { watching: { a: sofa, b: rug }, settings: { application: { tags } } };
  const folders = {
    'changedetection.json': { settings: { application: { tags: { [HOME]: tags[HOME] } } } },
    'url-watches.json': { watching: { old: { url: 'https://removed.test/p' } } },
    [`${GIFTS}/tag.json`]: tags[GIFTS],
    'a/watch.json': sofa,
    'b/watch.json': rug,
  };

  test.each([
    ['url-watches.json', JSON.stringify(index)],
    ['backup.zip', zipOf({ 'url-watches.json': index, 'secret.txt': 'key', 'a/history.txt': '' })],
    ['backup with a folder for each watch.zip', zipOf(folders)],
  ])('%s gives addresses, titles and tags', async (name, content) => {
    const watches = await watchesOf(content, name);
    expect(watches).toMatchObject([
      { url: SOFA, name: 'My sofa', tags: ['home', 'gifts'], paused: false },
      { url: RUG, name: 'Wool rug', tags: [], paused: true },
    ]);
    expect(JSON.stringify(watches)).not.toContain('tgram');
  });

  test('backup with a damaged watch gives the others, and names it', async () => {
    const { incoming, understood } = await planned(zipOf({ ...folders, 'b/watch.json': '{"url": "ht' }), 'a.zip');
    expect(incoming.watches).toMatchObject([{ watch: { url: SOFA, tags: ['home', 'gifts'] } }]);
    expect(understood.notice).toEqual(['importDamagedParts', 1, 'b/watch.json']);
  });

  test('oldest index names its tags', async () => {
    const old = JSON.stringify({ watching: { a: { url: SOFA, tag: 'home, gifts' } } });
    expect(await watchesOf(old, 'url-watches.json')).toMatchObject([{ tags: ['home', 'gifts'] }]);
  });

  test('list with tags has only their ids, and says where the names are', async () => {
    const text = `${SOFA} ['${HOME}', '${GIFTS}']\r\nsource:${RUG} []\r\n`;
    const { incoming, understood } = await planned(text, 'url-list-with-tags.txt');
    expect(incoming.watches).toMatchObject([{ watch: { url: SOFA, tags: [] } }, { watch: { url: RUG, tags: [] } }]);
    expect(understood.notice).toEqual(['importTagIds']);
  });

  test('backup is told from any other archive', async () => {
    await expect(planned(zipOf({ 'photo.txt': '' }), 'a.zip')).rejects.toThrow('importUnknownArchive');
  });
});

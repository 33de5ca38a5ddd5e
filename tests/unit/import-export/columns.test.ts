import { expect, test } from 'vitest';
import { money } from '@/lib/core/money/money';
import { withMeaning } from '@/lib/import-export/import/columns';
import { plan, watchesIn } from './support';

const [SOFA, RUG] = ['https://home.test/p/sofa', 'https://rugs.test/p/7'];

const meaningsIn = async (text) => (await plan(text)).understood.columns.map(({ meaning }) => meaning);

test.each([
  'Artikel;Produktlink;Wunschpreis',
  'Naam;Link;Streefprijs',
  'Prodotto;Collegamento;Prezzo obiettivo',
  'Produit;Lien;Prix souhaité',
  'Nome;URL;Preço alvo',
  '商品名;リンク;目標価格',
  'My wishes\n',
  '',
])('a name, an address and a target are found under %j', async (headings) => {
  expect(await watchesIn(`${headings}\nSofa;${SOFA};450,00\nRug;${RUG};80`)).toMatchObject([
    { name: 'Sofa', url: SOFA, rule: { target: money(450, 0, null) } },
    { name: 'Rug', url: RUG, rule: { target: money(80, 0, null) } },
  ]);
});

test.each([
  ['Target price SEK', '450', 'SEK'],
  ['Zielpreis in €', '450', 'EUR'],
  ['target_price_gbp', '450', 'GBP'],
  ['Target (CAD)', '$450', 'CAD'],
  ['Target ($)', '450', null],
  ['Target price EUR', '£450', 'GBP'],
])('under %j, %s is in %s', async (heading, target, currency) => {
  const [{ rule }] = await watchesIn(`URL,${heading}\n${SOFA},${target}`);
  expect(rule.target).toEqual(money(450, 0, currency));
});

test.each([
  ['Website,Product page', `www.home.test,${SOFA}`],
  ['URL,Where to buy', `https://home.test/,${SOFA}`],
  ['Website,Product link', `https://home.test/en/gb,${SOFA}`],
  ['Photo,Osoite', `https://home.test/sofa.jpg,${SOFA}`],
  ['Photo,Link', `https://cdn.test/i/4,${SOFA}`],
])("the product's address is taken from %s", async (headings, row) => {
  expect(await watchesIn(`${headings}\n${row}`)).toMatchObject([{ url: SOFA }]);
});

test.each([
  ["today's price is no target", `Shop,URL,Price\nHome,${SOFA},450`, [null, 'url', null]],
  ['unknown headings give only the name', `Termék,Cím,Darab\nSofa,${SOFA},2`, ['name', 'url', null]],
  ['two amounts leave the target open', `Sofa,${SOFA},499.00,450.00`, ['name', 'url', null, null]],
  ['an own field cannot be one of ours', `URL,My field: Price,My field: Legs\n${SOFA},1,4`, ['url', null, 'ownField']],
  ['a numbering is no target', `1,Sofa,${SOFA},450\n2,Rug,${RUG},80`, [null, 'name', 'url', 'target']],
  ["a cut amount's end is no column", `Sofa,${SOFA},$2,450\nRug,${RUG},80`, ['name', 'url', 'target', null]],
])('%s', async (_, text, meanings) => {
  expect(await meaningsIn(text)).toEqual(meanings);
});

test('a first row without an address is reported, and not taken for headings', async () => {
  expect((await plan(`Lamp,,30\nSofa,${SOFA},450`)).skipped).toMatchObject([{ row: 1, problem: ['skipNoAddress'] }]);
});

test("the user's meanings replace ours", async () => {
  const text = `Name,URL,Target,Limit,Room,Tags\nSofa,${SOFA},1,450,hall,big`;
  const meanings = withMeaning(withMeaning(await meaningsIn(text), 3, 'target'), 4, 'tags');
  expect(meanings).toEqual(['name', 'url', null, 'target', 'tags', 'tags']);
  expect(await watchesIn(text, 'list.csv', { meanings })).toMatchObject([
    { tags: ['hall', 'big'], rule: { target: { units: 450 } } },
  ]);
});

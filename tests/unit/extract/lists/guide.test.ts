// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { pathOf } from '@/lib/extract/dom/path';
import { listsApi } from '@/lib/extract/lists/api';
import { askForRecords } from '@/lib/llm/records';
import { ADDRESS, cards, each, NAMES, pageOf } from './pages';

function open(body: string) {
  const { document } = pageOf(body);
  const api = listsApi(document, ADDRESS);
  const pathsOf = (selector: string) => [...document.querySelectorAll(selector)].map(pathOf);
  const namesBy = (guide) => api.read(guide).lists[0].rows.map(({ name }) => name);
  return { api, pathsOf, namesBy };
}

const shop = (count: number, from = 0) =>
  `<div class="picks">${cards(7, 20)}</div><h1>Lamps</h1><div class="results">${cards(count, from)}</div>`;

it("learns a template from the first records, which finds the rest and another page's", () => {
  const { api, pathsOf, namesBy } = open(shop(6));
  const { guide, kept } = api.learn(
    pathsOf('.results h3')
      .slice(0, 3)
      .map((path) => [path]),
  );
  expect(kept).toBe(3);
  expect(namesBy(guide)).toEqual(NAMES.slice(0, 6));
  expect(open(shop(4, 6)).namesBy(guide)).toEqual(NAMES.slice(6));
});

it('widens pointed texts to whole cards, and drops records that are invented or repeated', () => {
  const { api, pathsOf } = open(shop(5));
  const names = pathsOf('.results h3').map((path) => [path]);
  const { guide, kept } = api.learn([...names, ['/body[1]/table[9]'], names[0]]);
  expect(kept).toBe(5);
  expect(api.read(guide).lists[0].rows[4]).toMatchObject({
    url: 'https://lamps.test/p/4',
    price: { units: 245, scale: 1 },
  });
});

it('learns records of several siblings', () => {
  const { api, pathsOf } = open(`<dl class="terms">${each(4, (n) => `<dt>${NAMES[n]}</dt><dd>£1${n}</dd>`)}</dl>`);
  const prices = pathsOf('dd');
  const { guide } = api.learn(pathsOf('dt').map((path, n) => [path, prices[n]]));
  expect(api.read(guide).lists[0].rows.map(({ price }) => price.units)).toEqual([10, 11, 12, 13]);
});

it('shows records that no selector describes, without a template', () => {
  const { api, pathsOf, namesBy } = open(shop(9));
  const { guide } = api.learn(
    pathsOf('.results h3')
      .filter((_, n) => n % 4 === 0)
      .map((path) => [path]),
  );
  expect(guide).not.toHaveProperty('selector');
  expect(namesBy(guide)).toEqual([NAMES[0], NAMES[4], NAMES[8]]);
});

it('takes one record for no list', () => {
  const { api, pathsOf } = open(shop(5));
  expect(api.learn([pathsOf('.results h3')])).toEqual({ guide: null, kept: 0 });
});

it.each(['.gone > li', '>>[broken'])('reads on the device where the template %s does not fit', (selector) => {
  expect(open(cards(4)).api.read({ selector, span: 1 })).toMatchObject({
    isGuided: false,
    lists: [{ rows: { length: 4 } }],
  });
});

it("sends no paths, and counts a model's records whose ids are not in the outline", async () => {
  const outline = [1, 2].map((id) => ({ id, tag: null, text: NAMES[id], sent: NAMES[id], path: `/body[1]/p[${id}]` }));
  let sent = '';
  const complete = async (messages) => {
    sent = JSON.stringify(messages);
    return { records: [[1, 99], [2], [98]] };
  };
  expect(await askForRecords(complete, outline)).toEqual({ paths: [['/body[1]/p[1]'], ['/body[1]/p[2]']], given: 3 });
  expect(sent).toContain(NAMES[1]);
  expect(sent).not.toContain('/body');
});

it.each([
  ['Desk lights | Lamps.test', 'Desk lights'],
  ['Desk lights | Page 1', 'Desk lights | Page 1'],
  ['Lamps.test', 'Lamps.test'],
])('names the lists of a page titled "%s": %s', (title, name) => {
  expect(listsApi(pageOf(shop(6), `<title>${title}</title>`).document, ADDRESS).read(null).title).toBe(name);
});

it('takes what follows the heading in a page’s title for the shop', () => {
  const { document } = pageOf(`<h1>Desk lights</h1>${shop(6)}`, '<title>Desk lights | Brightside</title>');
  expect(listsApi(document, ADDRESS).read(null).title).toBe('Desk lights');
});

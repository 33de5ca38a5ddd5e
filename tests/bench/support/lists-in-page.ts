import { openPage } from '@/lib/extract/dom/page';
import { type FoundList, findLists } from '@/lib/extract/lists/find';
import { readLists } from '@/lib/extract/lists/read';
import { listOf } from '@/lib/extract/lists/rows';
import { mdrLists } from '@/scripts/lists/mdr';
import { median } from '@/scripts/statistics';

// A page's clock moves in steps of 0.1 ms, so short jobs are timed in batches.
function time(job: () => unknown, batch = 1): number {
  const start = performance.now();
  for (let run = 0; run < batch; run++) job();
  return (performance.now() - start) / batch;
}

const warm = (job: () => unknown, batch: number): number => median(Array.from({ length: 5 }, () => time(job, batch)));

export function timeFinding(url: string): { first: number; rows: number; mdr: number } {
  // A browser has laid a page out long before a click.
  document.body.getBoundingClientRect();
  const page = openPage(document, url);
  let found: FoundList[] = [];
  return {
    first: time(() => {
      found = findLists(page);
    }),
    rows: time(() => found.map(({ records }) => listOf(page, records))),
    mdr: time(() => mdrLists(document.body)),
  };
}

const card = (n: number): string =>
  `<div class="card"><a href="/p/${n}"><img alt=""><h3>Lamp number ${n}</h3></a><p>Brass, ${n % 90} cm</p><b class="price">$${n + 10}.99</b></div>`;
const repeat = (count: number, html: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => html(n)).join('');

const LAYOUTS = {
  grid: (count: number) => repeat(count, card),
  'rows of four': (count: number) =>
    repeat(count / 4, (row) => `<div class="row">${repeat(4, (n) => card(row * 4 + n))}</div>`),
  table: (count: number) =>
    `<table><tr><th>Name<th>Size<th>Price${repeat(count, (n) => `<tr><td><a href="/p/${n}">Lamp number ${n}</a><td>${n % 90} cm<td>$${n + 10}.99`)}</table>`,
  terms: (count: number) =>
    `<dl>${repeat(count, (n) => `<dt><a href="/p/${n}">Lamp number ${n}</a><dd><p>Brass, ${n % 90} cm</p><b>$${n + 10}.99</b>`)}</dl>`,
};

export function timeRecords(layout: keyof typeof LAYOUTS, count: number): { find: number; read: number } {
  document.body.innerHTML = `<main>${LAYOUTS[layout](count)}</main>`;
  const open = () => openPage(document, 'https://lamps.test/');
  const found = readLists(open())[0]?.rows.length;
  if (found !== count) throw new Error(`Found ${found} of ${count} records in the ${layout}.`);
  return { find: warm(() => findLists(open()), 3), read: Math.min(...[1, 2].map(() => time(() => readLists(open())))) };
}

import { cards, type ProductDetails, shopPage, slugOf } from './product-page';
import { type Shop, sendHtml } from './shop';

/** Links between pages; a "load more" button under the first rows; or rows and pager all drawn by a script. */
export type Paging = 'link' | 'button' | 'script';

/** Assign to its fields, or change its items, to change what the shop serves from then on. */
export interface PagedList {
  readonly url: string;
  items: { name: string; price: string; currency?: string }[];
  /** Answers this page, counted from 1, with an error. */
  failing: number | null;
  /** Ends each page, with no error, right after this text. */
  cutAfter: string | null;
  /** Goes above the list, unescaped. */
  above: string;
}

const PAGE_SIZE = 6;
const DECOYS = `<form method="post" action="/cart/add"><button>Add all to cart</button></form>
<button type="button" onclick="fetch('/newsletter', { method: 'POST' })">Subscribe</button>`;

const LOAD_MORE = `<script>let page = 1;
more.onclick = async () => {
  const reply = await fetch('/rows?page=' + (page + 1));
  if (!reply.ok) return;
  const { html, isLast } = await reply.json();
  page++;
  rows.querySelector('ul').append(...new DOMParser().parseFromString(html, 'text/html').querySelectorAll('li'));
  more.hidden = isLast;
};</script>`;

const DRAW = `<script>async function draw(page) {
  rows.textContent = 'Loading…';
  const { html, isLast } = await (await fetch('/rows?page=' + page)).json();
  rows.innerHTML = html + '<nav class="pagination"><span>Page ' + page + '</span><button type="button">Next</button></nav>';
  Object.assign(rows.querySelector('nav button'), { disabled: isLast, onclick: () => draw(page + 1) });
}
draw(1);</script>`;

/** Serves a category of six products a page. A shop has room for one. */
export function pagedList(shop: Shop, title: string, paging: Paging, items: PagedList['items']): PagedList {
  const path = `/collections/${slugOf(title)}`;
  const list: PagedList = { url: shop.origin + path, items, failing: null, cutAfter: null, above: '' };
  const pageOf = (address = ''): { page: number; html: string; isLast: boolean } => {
    const page = Number(new URL(address, shop.origin).searchParams.get('page') ?? 1);
    const products = list.items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((item) => {
      const image = `/images/${slugOf(item.name)}.svg`;
      return { currency: 'USD', ...item, image, locale: 'en-US' } as ProductDetails;
    });
    return { page, html: cards(products), isLast: page * PAGE_SIZE >= list.items.length };
  };

  shop.route('/rows', (request, response) => {
    const rows = pageOf(request.url);
    if (rows.page === list.failing) response.writeHead(500).end();
    else response.writeHead(200, { 'cache-control': 'no-store' }).end(JSON.stringify(rows));
  });
  shop.route(path, (request, response) => {
    const { page, html, isLast } = pageOf(request.url);
    if (page === list.failing) return sendHtml(response, shopPage('Error', '<h1>Something went wrong</h1>'), 500);
    const body = {
      link: `${html}<nav class="pagination"><span>Page ${page}</span>${isLast ? '' : ` <a href="?page=${page + 1}">Next</a>`}</nav>`,
      button: `<div id="rows">${html}</div><button id="more" ${isLast ? 'hidden' : ''}>Load more</button>${LOAD_MORE}`,
      script: `<div id="rows"></div>${DRAW}`,
    }[paging];
    const whole = shopPage(title, `${list.above}<section><h1>${title}</h1>${body}</section>${DECOYS}`);
    sendHtml(response, list.cutAfter ? whole.split(list.cutAfter)[0] + list.cutAfter : whole);
  });
  return list;
}

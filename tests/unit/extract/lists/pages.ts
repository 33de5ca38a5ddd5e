import { openPage } from '@/lib/extract/dom/page';

export const ADDRESS = 'https://lamps.test/lamps';
export const NAMES = [
  'Arc',
  'Globe',
  'Harbour',
  'Juniper',
  'Kiln',
  'Lantern',
  'Meadow',
  'Nimbus',
  'Orchard',
  'Pebble',
].map((name) => `${name} Reading Lamp`);

export function pageOf(body: string, head = '') {
  const document = new DOMParser().parseFromString(
    `<html><head>${head}</head><body>${body}</body></html>`,
    'text/html',
  );
  return openPage(document, ADDRESS);
}

export function each(count: number, html: (n: number) => string, from = 0) {
  return Array.from({ length: count }, (_, n) => html(from + n)).join('');
}

export function card(n: number, inside = `<span class="price">£${20 + n}.50</span>`) {
  const name = NAMES[n] ?? `Lamp number ${n}`;
  return `<div class="card"><a href="/p/${n}"><img src="/i/${n}.jpg" alt=""><h3>${name}</h3></a>${inside}</div>`;
}

export const cards = (count: number, from = 0) => each(count, (n) => card(n), from);

export const textOf = (parts: Element[]) => parts.map(({ textContent }) => textContent).join(' ');

/** The names that a record holds. */
export const namesOf = (parts: Element[]) =>
  textOf(parts)
    .match(/[A-Z][a-z]+ Reading Lamp/g)
    ?.join();

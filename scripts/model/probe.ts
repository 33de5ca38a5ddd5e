// Runs in a saved page.

import { toDecimal } from '@/lib/core/money/money';
import type { Reading } from '@/lib/core/reading';
import type { Template } from '@/lib/core/template';
import { wordsNear } from '@/lib/extract/dom/boxes';
import { NAMED } from '@/lib/extract/dom/names';
import { openPage, type Page } from '@/lib/extract/dom/page';
import { elementAt } from '@/lib/extract/dom/path';
import { textOf } from '@/lib/extract/dom/text';
import { readProduct } from '@/lib/extract/product';
import { priceIn } from '@/lib/extract/rank/price-in';
import { describeLayout } from '@/lib/extract/sources/selectors/layout';
import { isUsable } from '@/lib/extract/sources/selectors/locate';
import { fitsOf } from '@/lib/extract/sources/selectors/templates';
import { linesOf } from '@/lib/llm/outline/lines';
import { outlineOf } from '@/lib/llm/outline/outline';
import type { OutlineLine } from '@/lib/llm/outline/text';
import type { Answer } from '@/lib/llm/question';
import { stripStructuredData } from '@/scripts/corpus/predictor';
import { asName, asNumber } from '@/scripts/evaluate/normalize';
import { type Inputs, inputsOf } from './formats';

export interface Values {
  price: string | null;
  name: string | null;
}

let { document } = globalThis;

/** Measures this HTML from now on, as a background check sees it, with something added. Returns its text. */
export function useFetched(html: string, afterTitle: string): string {
  document = new DOMParser().parseFromString(html, 'text/html');
  stripStructuredData(document);
  (document.querySelector('h1') ?? document.body.firstElementChild)?.insertAdjacentHTML('afterend', afterTitle);
  return document.body.textContent;
}

function valuesIn(page: Page, { price, name }: Record<string, Element | null | undefined>): Values {
  const shown = price && priceIn(page, price);
  return { price: shown ? toDecimal(shown.price) : null, name: name ? textOf(name) : null };
}

/** The four inputs, with every amount that the outline's lines hold and that the page shows. */
export function inputs(url: string): Inputs & { keptAmounts: string[]; shownAmounts: string[] } {
  const page = openPage(document, url);
  const found = inputsOf(page, 'essentials');
  const kept = found.lines.flatMap(({ path }) => valuesIn(page, { price: elementAt(document, path) }).price ?? []);
  const shown = page.amounts.filter(({ element }) => !page.isHidden(element)).map(({ value }) => toDecimal(value));
  return { ...found, keptAmounts: kept, shownAmounts: shown };
}

export function outline(url: string): OutlineLine[] {
  return outlineOf(openPage(document, url), 'essentials');
}

/** A template from the labels: the name's element, and the first after it that shows the price and is called one. */
export function oracleTemplate(url: string, prices: string[], names: string[]): Template | null {
  const page = openPage(document, url);
  const named = [
    ...document.querySelectorAll('h1 > *'),
    ...document.querySelectorAll('h1'),
    ...linesOf(page).map(({ element }) => element),
  ].find((element) => !page.isHidden(element) && names.map(asName).includes(asName(textOf(element))));
  const start = page.texts.positionOf(named ?? document.querySelector('h1') ?? document.body);
  const right = page.amounts.filter(
    ({ element, value }) => prices.map(asNumber).includes(toDecimal(value)) && isUsable(page, element, 'price'),
  );
  const later = right.filter(({ position }) => position >= start);
  const called = later.find(({ element }) => wordsNear(page.boxes.of(element), 3) & NAMED.price);
  const price = (called ?? later[0] ?? right.at(-1))?.element;
  const [layout] = price ? describeLayout(page, { price, ...(named && { name: named }) }, 'markup') : [];
  return layout ? { ...layout, id: '', shop: '', learnedAt: 0, trusted: true } : null;
}

/** What each template finds by itself, with no other reader to fall back on. */
export function applyEach(url: string, templates: Template[]): Values[] {
  const page = openPage(document, url);
  return templates.map((template) => {
    const [fit] = fitsOf(page, [template]);
    return valuesIn(page, { ...fit?.elements, price: fit?.amount?.element });
  });
}

export interface Effect {
  /** What the answer points at, before any check. */
  pointed: Values;
  unresolved: number;
  before: Reading | null;
  after: Reading | null;
}

/** The price that each line shows, if any. */
export function pricesAt(url: string, lines: OutlineLine[]): (string | null)[] {
  const page = openPage(document, url);
  return lines.map(({ path }) => valuesIn(page, { price: elementAt(document, path) }).price);
}

/** The reading with a model's answer, by the code that the extension runs. */
export function readWith(url: string, answer: Answer | undefined, isModelProven: boolean): Reading | null {
  const { reading } = readProduct(document, url, { answer, isModelProven });
  return reading.kind === 'product' ? reading : null;
}

export function effectOf(url: string, answer: Answer, isModelProven: boolean): Effect {
  const elements = Object.entries(answer).map(([field, { path }]) => [field, elementAt(document, path)] as const);
  return {
    pointed: valuesIn(openPage(document, url), Object.fromEntries(elements)),
    unresolved: elements.filter(([, element]) => !element).length,
    before: readWith(url, undefined, false),
    after: readWith(url, answer, isModelProven),
  };
}

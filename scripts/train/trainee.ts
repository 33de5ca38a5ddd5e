// Runs in a saved page.
import WEIGHTS from '@/lib/extract/rank/weights.json';
import { candidates, predict, stripStructuredData } from '@/scripts/corpus/predictor';
import type { Row } from '@/scripts/evaluate/product-scores';
import { choicesOn, type Truth } from './choices';
import type { Choice } from './fit';
import type { Model } from './priors';

/** What a function gives on the page as it was saved, and again with its structured data removed. */
function wholeAndStripped<T>(model: Model, read: () => T): [whole: T, stripped: T] {
  Object.assign(WEIGHTS, model);
  const whole = read();
  stripStructuredData();
  return [whole, read()];
}

export function choices(model: Model, url: string, truth: Truth): Choice[] {
  return wholeAndStripped(model, () => choicesOn(document, url, truth)).flat();
}

export function predictions(model: Model, url: string): [whole: Row['result'], stripped: Row['result']] {
  return wholeAndStripped(model, () => ({ ...predict(url, false), candidates: candidates(url) }));
}

import { parseJson } from '../schema-org/json';
import { parseLoosely } from '../schema-org/loose-json';
import { readNuxtCall, readNuxtPayload } from './nuxt';
import { scriptTexts } from './scripts';
import { listIn } from './untyped';

/** Some data that a page keeps for its scripts. */
export interface State {
  name: string;
  data: unknown;
  /** Analytics give amounts in whole units of their currency. An app's state may give hundredths. */
  isAnalytics: boolean;
  /** Whether it reports that this page's product was viewed, so that it needs no name. */
  isProductView: boolean;
}

/** The words after which a script writes a literal. */
const MARKERS = {
  productView: /["'](ViewContent|view_item)["']\s*,(?=\s*\{)/,
  analytics: /\b(dataLayer|utag_data|digitalData)(?:\.push\(|\s*=)(?=\s*\[?\s*\{)/,
  app: /(__[A-Z_]{1,60}__)["'\]]*\s*=(?=\s*(?:\{|\(function\())/,
};
const ANY_MARKER = new RegExp(
  Object.values(MARKERS)
    .map(({ source }) => source)
    .join('|'),
  'g',
);

const NEXT_CHUNK = 'self.__next_f.push(';
const MOST_TEXT = 2_000_000;
const MOST_LITERALS = 20;

function appState(name: string, data: unknown): State {
  return { name, data, isAnalytics: false, isProductView: false };
}

/** Next.js streams rows of the form `id:json`, in chunks that may end anywhere. */
function* streamedStates(chunks: string[], keyword: string): Generator<State> {
  const stream = chunks.map((chunk) => listIn(parseJson(chunk.slice(NEXT_CHUNK.length, chunk.lastIndexOf(')'))))[1]);
  for (const row of stream
    .filter((part) => typeof part === 'string')
    .join('')
    .split('\n')) {
    if (row.includes(keyword)) yield appState('Next.js', parseJson(row.slice(row.indexOf(':') + 1)));
  }
}

/** The data in a page's scripts that may hold a price. An app's state is parsed only if it has the keyword. */
export function* statesIn(document: Document, keyword: string): Generator<State> {
  let allowance = MOST_TEXT;
  const affords = (script: string): boolean => {
    if (script.length > allowance) return false;
    allowance -= script.length;
    return true;
  };
  for (const script of scriptTexts(document, '[type$="/json"]', MOST_TEXT)) {
    if (!script.includes(keyword) || !script.includes('rice') || !affords(script)) continue;
    const data = parseJson(script);
    const isFlat = /^\s*\[(?:\["(?:Shallow)?Reactive",1\]|\{"\w+":1,)/.test(script);
    yield isFlat ? appState('Nuxt', readNuxtPayload(listIn(data))) : appState('state', data);
  }
  const chunks: string[] = [];
  let literals = 0;
  for (const script of scriptTexts(document, ':not([type*=json])', MOST_TEXT)) {
    if (script.startsWith(NEXT_CHUNK)) {
      chunks.push(script);
      continue;
    }
    if (!script.includes('rice') && !script.includes('ViewContent')) continue;
    for (const { 0: marker, 1: view, 2: layer, 3: app, index } of script.matchAll(ANY_MARKER)) {
      if (++literals > MOST_LITERALS) break;
      if ((app && !script.includes(keyword)) || !affords(script)) continue;
      const position = index + marker.length;
      const data = (app && readNuxtCall(script, position)) || parseLoosely(script, position).value;
      yield { name: view ?? layer ?? app ?? '', data, isAnalytics: !app, isProductView: Boolean(view) };
    }
  }
  if (chunks.some((chunk) => chunk.includes(keyword))) yield* streamedStates(chunks.filter(affords), keyword);
}

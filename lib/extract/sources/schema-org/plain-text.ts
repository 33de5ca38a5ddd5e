import { tidy } from '@/lib/extract/dom/text';

const LONGEST_LINE = 1000;
const LONGEST_PROSE = 5000;

const ENTITY = /&#?\w+;/g;
const TYPOGRAPHIC_TAG = /<\/?(?:sup|sub|span|wbr)\b[^<>]*>/g;
const TAG = /<\/?[a-zA-Z!][^<>]*(?:>|$)/g;
const BREAKING_TAG = /<\/?(?:br|p|div|li|h\d|t[rdh]|d[dt])\b[^<>]*>/g;
const CODE = /<(script|style)\b[\s\S]*?(?:<\/\1>|$)/g;

/** Starting the browser's parser takes longer than reading the rest of the markup, so it is kept for the rare ones. */
const COMMON: Record<string, string> = {
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&#39;': "'",
  '&#039;': "'",
  '&nbsp;': ' ',
};

function decodeEntities(text: string): string {
  if (!text.includes('&')) return text;
  const rare = [...new Set(text.match(ENTITY))].filter((entity) => !COMMON[entity]);
  const html = rare.map((entity) => `<i>${entity}</i>`).join('');
  const decoded = html ? new DOMParser().parseFromString(html, 'text/html').body.children : [];
  return text.replace(ENTITY, (entity) => COMMON[entity] ?? decoded[rare.indexOf(entity)]?.textContent ?? entity);
}

/** Templates often escape what was already escaped. */
function decodeTwice(text: string): string {
  return decodeEntities(decodeEntities(text));
}

/** BigCommerce percent-encodes descriptions. Unlike `decodeURIComponent`, this parser takes one that was cut short. */
function decodePercents(text: string): string {
  if (/\s/.test(text) || !text.includes('%20')) return text;
  return text.replace(/(%\w\w)+/g, (run) => new URLSearchParams(`=${run}`).get('') as string);
}

/** A name or a code on one line. Angle brackets stay, as in "Cable <3 m>", unless they are plainly typography. */
export function plainLine(text: string): string {
  const line = decodeTwice(text.slice(0, LONGEST_LINE));
  return tidy(line.includes('<') ? line.replace(TYPOGRAPHIC_TAG, '').replace(/<br ?\/?>/g, ' ') : line);
}

/** Prose that may be HTML, escaped or not, as plain text. */
export function plainProse(text: string): string {
  const html = decodeTwice(decodePercents(text.slice(0, LONGEST_PROSE)));
  return tidy(html.includes('<') ? html.replace(CODE, '').replace(BREAKING_TAG, ' ').replace(TAG, '') : html);
}

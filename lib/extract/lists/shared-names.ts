// Rows that share a name, as a search for one car or one brand has, need more to tell them apart.
import { wordsOf } from '@/lib/core/names';
import { tidy } from '../dom/text';
import type { Field } from './fields';

/** How many times as many names there must be to give up the plain ones. A picture's may end in "front view". */
const LEAST_GAIN = { subtitle: 1.5, picture: 2 };
/** Two words at least, where a rating or a count of bids has one. */
const SUBTITLE = /^(?=.{0,80}$).*\p{L}{2}.* .*\p{L}{2}/u;
/** "Fleece, brand: Patagonia, size: M, €35.00". */
const FACTS = /, [^,:]{2,20}: .*/s;

/** Where most rows show only a brand, as second-hand clothes do, their pictures' descriptions name them. */
export function describedNames(shown: string[], records: Element[][], known?: Set<string>): string[] {
  const described = records.map((parts, row) => {
    const [picture] = parts.flatMap((part) => part.querySelector('img[alt]') ?? []);
    return tidy(picture?.getAttribute('alt') ?? '').replace(FACTS, '') || (shown[row] ?? '');
  });
  if (!tellRowsApart(described, shown, LEAST_GAIN.picture, known)) return shown;
  // "Woman in a field" describes the photo. A name has words of the row's own text or address.
  const isName = (text: string, row: number): boolean => {
    const links = records[row]?.map((part) => (part.closest('a') ?? part.querySelector('a'))?.getAttribute('href'));
    const own = wordsOf(`${shown[row]} ${links}`);
    return shown[row] === '' || [...wordsOf(text)].some((word) => word.length > 3 && own.has(word));
  };
  return 2 * described.filter(isName).length > described.length ? described : shown;
}

/** Whether other names for the rows tell them apart far better than the plain ones. */
function tellRowsApart(others: string[], plain: string[], gain: number, known?: Set<string>): boolean {
  // A watched list keeps the form that it has, on a page of one row too.
  const [knowsPlain, knowsOthers] = [plain, others].map((texts) => texts.some((name) => known?.has(name)));
  if (knowsPlain !== knowsOthers) return Boolean(knowsOthers);
  // "Posted 3 hours ago" differs from row to row only by its number.
  const wordings = new Set(others.map((name) => name.replace(/\d+/g, ''))).size;
  return wordings >= gain * new Set(plain).size && 2 * wordings > plain.length;
}

/** Where most rows share their names, as a search for one model of car does, the line after each tells them apart. */
export function withSubtitles(
  names: Field[][],
  fields: Field[][],
  isVarying: (field: Field) => boolean,
  known?: Set<string>,
): Field[][] {
  const longer = names.map((parts, row) => {
    const next = parts.length === 1 ? fields[row]?.find((_, at, own) => own[at - 1] === parts[0]) : undefined;
    return next && isVarying(next) && SUBTITLE.test(next.text) ? [...parts, next] : parts;
  });
  const textsOf = (rows: Field[][]): string[] => rows.map((parts) => parts.map(({ text }) => text).join(' '));
  return tellRowsApart(textsOf(longer), textsOf(names), LEAST_GAIN.subtitle, known) ? longer : names;
}

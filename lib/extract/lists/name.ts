import { wordsNear } from '../dom/boxes';
import { NAMED } from '../dom/names';
import type { Page } from '../dom/page';
import { RANKED_HEADING } from '../dom/rows';
import { tidy } from '../dom/text';
import type { Column } from './align';
import { sharedLabel } from './columns';
import type { Field } from './fields';
import { sampleOf } from './siblings';

const SAMPLE = 12;
const MOST_PARTS = 2;
const HEADING = `${RANKED_HEADING},[role=heading],dt`;
const ELLIPSIS = /\s?(?:\.{3}|…)$/;
/** "New ListingArc Lamp". */
const RUN_TOGETHER = /^.{2,20}?\p{Ll}([\p{Lu}\d].+)/u;

/** "32,100 miles", "4.5 stars", "85 m²": these differ from row to row, and name none. */
const QUANTITY = /^\d[\d., ]*\p{Ll}\S*$/u;

/** As a job's company is, under its title. */
function isSubheading(element: Element, record: Element[]): boolean {
  const own = element.closest(RANKED_HEADING);
  const outranks = ({ localName }: Element): boolean => own !== null && localName < own.localName;
  return record.some((part) => [...part.querySelectorAll(RANKED_HEADING)].some(outranks));
}

/** How much a field looks like its record's name. */
function merit(page: Page, { element, text }: Field, record: Element[]): number {
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  if (letters < 2) return -5;
  const words = wordsNear(page.boxes.of(element), 3);
  const start = text.replace(ELLIPSIS, '').toLowerCase();
  const captions = record.flatMap((part) => [...part.querySelectorAll('img[alt]')]);
  const evidence: [holds: unknown, weight: number][] = [
    [element.closest(HEADING) && !isSubheading(element, record), 2],
    [element.closest('[itemprop=name]'), 1],
    [words & NAMED.title, 1.5],
    [element.closest('a'), 1.5],
    [captions.some((image) => isCaption(tidy(image.getAttribute('alt') ?? '').toLowerCase(), start)), 2],
    [words & NAMED.price || (text.length < 40 && /\d/.test(text) && page.amountsIn(element).length > 0), -4],
    [page.boxes.of(element).own & NAMED.prose || text.length > 220, -1.5],
    [element.closest('button'), -2],
  ];
  return evidence.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), Math.min(letters, 25) / 12);
}

function isCaption(alt: string, text: string): boolean {
  return alt.includes(text) && text.length > alt.length / 2;
}

/**
 * Each record's name: its field in the column that looks most like names, or else in the next best. Two may be nearly equal,
 * as a job and its company are, so a watched list keeps to the one that has its `known` names.
 */
export function nameFields(
  page: Page,
  records: Element[][],
  columns: Column[],
  known?: Set<string>,
): (Field | undefined)[] {
  const ranked = columns
    .map((column, index) => {
      const sample = sampleOf([...column.fields], SAMPLE);
      const mean =
        sample.reduce((sum, [row, field]) => sum + merit(page, field, records[row] ?? []), 0) / sample.length;
      const texts = [...column.fields.values()].map(({ text }) => text);
      const variety = new Set(texts.map((text) => text.replace(QUANTITY, ''))).size / texts.length;
      const familiar = texts.filter((text) => known?.has(text)).length / texts.length;
      const isLabelled = sample.length > 2 && sharedLabel(sample.map(([, field]) => field.text)) !== '';
      const filled = column.fields.size / records.length;
      const score = mean + 4 * (variety + filled + familiar - Number(isLabelled)) - Math.min(index, 10) / 10;
      return { column, mean, score };
    })
    .filter(({ mean }) => mean > 0)
    .sort((a, b) => b.score - a.score);
  return records.map((_, row) => ranked.find(({ column }) => column.fields.has(row))?.column.fields.get(row));
}

/** A tooltip or the picture's description often has a name that the page cuts short, or runs together with a badge. */
export function wholeName(text: string, record: Element[]): string {
  const [isCut, start] = [ELLIPSIS.test(text), text.replace(ELLIPSIS, '')];
  const afterBadge = RUN_TOGETHER.exec(text)?.[1];
  if (!isCut && !afterBadge) return text;
  const others = record
    .flatMap((part) => [...part.querySelectorAll('[title],[alt]')])
    .map((element) => tidy(element.getAttribute('title') || element.getAttribute('alt') || ''));
  return others.find((name) => (isCut ? name.startsWith(start) : name === afterBadge)) ?? text;
}

/** A link may read "Arc Lamp $79.00 Was $149.00" to a screen reader, beside the plain name. */
export function withoutPrices(page: Page, name: Field, fields: Field[]): Field {
  if (page.amountsIn(name.element).length === 0) return name;
  const isItsStart = ({ text }: Field): boolean =>
    text.length > name.text.length / 3 &&
    name.text.startsWith(`${text} `) &&
    /^\D{0,8}\d/.test(name.text.slice(text.length));
  return fields.find(isItsStart) ?? name;
}

/** A heading or link that is cut into parts, such as a brand and a model, is one name. */
export function nameParts(name: Field, fields: Field[], isVarying: (field: Field) => boolean): Field[] {
  const heading = name.element.closest(HEADING);
  const link = name.element.closest('a');
  const parts = fields.filter(
    (field) =>
      field === name || (heading?.contains(field.element) && field.element.closest('a') === link && isVarying(field)),
  );
  const areDistinct = parts.every(
    (part) => part === name || !(part.text.startsWith(name.text) || name.text.startsWith(part.text)),
  );
  return parts.length <= MOST_PARTS && areDistinct ? parts : [name];
}

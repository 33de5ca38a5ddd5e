import { plainName } from '@/lib/core/names';
import type { Sourced } from '@/lib/core/reading';
import { pathOf } from '../dom/path';
import { textOf, tidy } from '../dom/text';
import { LONGEST_NAME } from '../dom/title';
import type { Evidence } from '../evidence';
import { type Pointers, pointedValue, provenValue } from '../pointers';

function nameIn(element: Element): string | null {
  const text = textOf(element);
  return text.length <= LONGEST_NAME && /\p{L}/u.test(text) ? text : null;
}

export function decideName(
  { page, markup, landmarks: { title } }: Evidence,
  pointers: Pointers,
): Sourced<string> | undefined {
  const stated = markup.fields.name;
  const shown = title && { value: title.text, source: 'visible' as const, element: pathOf(title.box.element) };
  if (stated && title && shown && title.toMarkup.inOther > 0.5) {
    // Markup is often written for search engines, with the shop's name or a slogan after the product's.
    const hasSuffix =
      stated.value.startsWith(shown.value) && /^\s[|–—-]\s/.test(stated.value.slice(shown.value.length));
    const isLoose = stated.source === 'open-graph' || stated.source === 'embedded';
    const isBrand = plainName(shown.value) === plainName(markup.fields.brand?.value ?? '');
    const isWhole = title.box.tag === 'h1' && shown.value.includes(' ') && !isBrand;
    return isWhole && (hasSuffix || isLoose) ? shown : { ...stated, element: shown.element };
  }
  const [inTab] = tidy(page.document.title).split(/ [|–—] /);
  return (
    stated ??
    provenValue(pointers, 'name', nameIn) ??
    pointedValue(pointers, 'name', nameIn, ['template']) ??
    shown ??
    pointedValue(pointers, 'name', nameIn) ??
    (inTab ? { value: inTab, source: 'visible' } : undefined)
  );
}

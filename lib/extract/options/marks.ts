import { CUE, cuesIn } from '../dom/cues';
import type { Page } from '../dom/page';

// A class with a colon, such as "disabled:opacity-50", states a condition and not a fact.
const classWith = (words: string): RegExp =>
  new RegExp(`(?:^|\\s)(?:[\\w-]*[_-])?(?<!(?:not|un|non|in)[_-])(?:is)?(?:${words})(?:[_-][\\w-]*)?(?=\\s|$)`, 'i');

export const CHOSEN_CLASS = classWith('selected|active|checked|current|chosen');
const SOLD_OUT_CLASS = classWith(
  'unavailable|not[_-]?available|sold[_-]?out|out[_-]?of[_-]?stock|oos|no[_-]?stock|crossed|diagonal-?cross|line-through|sem[_-]?estoque|indisponivel|esgotado|agotado|ausverkauft',
);
const DISABLED_CLASS = classWith('disabled|unselectable');
const CHOSEN =
  ':checked,[aria-checked=true],[aria-pressed=true],[aria-selected=true],[aria-current]:not([aria-current=false]),' +
  '[data-selected=true],[data-selected=""],[data-state=checked],[data-state=on],[data-option-selected],[class~=on],[aria-label*=", selected" i]';
const SOLD_OUT = '[data-available=false],[data-option-empty]';
const DISABLED = '[disabled],[aria-disabled=true],[data-disabled=true]';

const classOf = (element: Element): string => element.getAttribute('class') ?? '';

export function isMarkedChosen(parts: Element[]): boolean {
  return parts.some((part) => part.matches(CHOSEN) || CHOSEN_CLASS.test(classOf(part)));
}

export function isMarkedDisabled(parts: Element[]): boolean {
  return parts.some((part) => part.matches(DISABLED) || DISABLED_CLASS.test(classOf(part)));
}

export function isMarkedSoldOut(parts: Element[]): boolean {
  return parts.some(
    (part) =>
      part.matches(SOLD_OUT) ||
      SOLD_OUT_CLASS.test(classOf(part)) ||
      saysSoldOut(part.getAttribute('aria-label') ?? part.getAttribute('title') ?? ''),
  );
}

export function saysSoldOut(text: string): boolean {
  return text.length > 1 && (cuesIn(text) & (CUE.soldOut | CUE.notify)) !== 0;
}

/** Which values of a group have a note that they are sold out. Themes give the note to all, and show it by CSS. */
export function soldOutByNote(page: Page, values: Text[][]): boolean[] {
  const notes = values.map((texts) => texts.find(({ data }) => saysSoldOut(data))?.parentElement);
  const isTemplate = notes.every(Boolean);
  // A closed list hides its notes with everything else.
  const isShown = (note: Element): boolean => {
    if (!page.isHidden(note)) return true;
    const list = note.closest('[role=listbox]');
    if (!list || !page.isHidden(list)) return false;
    return !note.matches('[hidden],[style*=none]') && page.styleOf(note)?.display !== 'none';
  };
  return notes.map((note) => !isTemplate && !!note && isShown(note));
}

/** Where styles have no telling names, the chosen value is the one that is styled unlike all the others. */
export function oddOneOut(values: Element[][]): number {
  const looks = values.map((parts) =>
    parts
      .flatMap((part) => classOf(part).split(/\s+/))
      .filter((name) => !/first|last/i.test(name))
      .join(''),
  );
  const common = looks[0] === looks[1] ? looks[0] : looks[2];
  const odd = looks.filter((look) => look !== common);
  return looks.length > 2 && odd.length === 1 ? looks.indexOf(odd[0] as string) : -1;
}

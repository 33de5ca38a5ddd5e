import { groupOf, unchosen, valueIn } from '@/lib/core/chosen-options';
import { isActionUrl, offerUrl } from '@/lib/core/offer';
import type { ChosenOption } from '@/lib/core/options';
import { openPage } from '../dom/page';
import { type Control, type ControlGroup, withoutBlanketMarks } from './control';
import { controlsOf, dropdownsOf } from './find-controls';

export type ChooserApi = {
  /**
   * Chooses one more of some options, and returns its label. Null where all are chosen, or no control leads on.
   * `awaited` is one that the page is still working on: a second click could undo the first.
   */
  chooseNext(options: ChosenOption[], awaited: string | null): string | null;
  /** Tells the page again what its menus and radios hold, in case its script was not yet listening. */
  repeat(options: ChosenOption[]): void;
};

/** A link may lead only to another page of the shop that does nothing by being opened. */
function isHarmless(link: HTMLAnchorElement): boolean {
  if (!/^https?:/.test(link.href)) return /^(?:javascript:|$)/.test(link.href);
  const kept = new URL(offerUrl(link.href)).searchParams;
  const acts = [...new URL(link.href).searchParams].some(
    (pair) => !kept.has(pair[0]) && /add|cart|buy|order/i.test(pair.join()),
  );
  return (
    link.origin === link.ownerDocument.location.origin &&
    !link.hasAttribute('download') &&
    !isActionUrl(link.href) &&
    !acts
  );
}

/** A button in a form submits it unless it says otherwise, so that is held back while a control is operated. */
function withoutSubmitting(document: Document, work: () => void): void {
  const stop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  document.defaultView?.addEventListener('submit', stop, true);
  work();
  document.defaultView?.removeEventListener('submit', stop, true);
}

function announceChange(field: Element | null | undefined): void {
  for (const type of ['input', 'change']) field?.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Does what a shopper's hand does. */
function operate(control: HTMLElement): void {
  const menu = control.closest('select');
  if (menu) {
    menu.selectedIndex = (control as HTMLOptionElement).index;
    announceChange(menu);
  } else {
    // The listener may be on a part of a swatch, and a click on that part reaches the whole too.
    const isPlain = !control.matches('a,button,input,label');
    ((isPlain && control.querySelector<HTMLElement>(':scope > span, :scope > div')) || control).click();
  }
}

function valueFor(groups: ControlGroup[], option: ChosenOption): Control | undefined {
  const group = groupOf(groups, option);
  return group && valueIn(group, option.label);
}

/** The button that lists a value, as one more step on the way to it. */
function openerFor(groups: ControlGroup[], option: ChosenOption): Control | undefined {
  // A list may have another caption while it is open, and the watch may have kept that.
  const unset = groups.filter(({ opener, values }) => opener && values.length === 0);
  const element = (groupOf(groups, option) ?? (unset.length === 1 ? unset[0] : undefined))?.opener;
  return element && { label: option.group, isChosen: false, isSoldOut: false, element };
}

function isOpen({ element, isSoldOut }: Control): boolean {
  const link = element.closest('a');
  return !isSoldOut && !element.matches(':disabled') && (!link || isHarmless(link));
}

/** Operates a product's option controls, and no other. */
export function chooserApi(document: Document): ChooserApi {
  const readGroups = (): ControlGroup[] => {
    const page = openPage(document, document.URL);
    return [...controlsOf(page), ...dropdownsOf(page)].map(withoutBlanketMarks);
  };
  const operated = new Set<string>();
  // If a click takes the choice back, the next one makes it again. A link would only load this page anew.
  const needsProof = (value: Control | undefined): value is Control =>
    value?.isGuessed === true && !operated.has(value.label) && !value.element.closest('a');
  return {
    chooseNext(options, awaited) {
      const groups = readGroups();
      const missing = unchosen(groups, options).flatMap(
        (option) => valueFor(groups, option) ?? openerFor(groups, option) ?? [],
      );
      const guessed = options.map((option) => valueFor(groups, option)).filter(needsProof);
      // One value may be closed, or not yet listed, until another is chosen.
      const next = [...missing, ...guessed].find(isOpen);
      if (!next || missing.some(({ label }) => label === awaited)) return null;
      withoutSubmitting(document, () => operate(next.element as HTMLElement));
      operated.add(next.label);
      return next.label;
    },
    repeat(options) {
      const groups = readGroups();
      for (const value of options.map((option) => valueFor(groups, option))) {
        if (value?.isChosen) withoutSubmitting(document, () => announceChange(value.element.closest('select,input')));
      }
    },
  };
}

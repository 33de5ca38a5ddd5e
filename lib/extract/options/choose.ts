import { groupOf, unchosen, valueIn } from '@/lib/core/chosen-options';
import { isActionUrl, offerUrl } from '@/lib/core/offer';
import type { ChosenOption } from '@/lib/core/options';
import { openPage } from '../dom/page';
import { controlsOf } from './find-controls';

/** `operated`: one more value was chosen, and the page needs time. `stuck`: no control leads on from here. */
export type Step = 'done' | 'operated' | 'stuck';

export type ChooserApi = {
  /** Chooses the first of the options that is not chosen yet. */
  chooseNext(options: ChosenOption[]): Step;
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

function stopSubmit(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Does what a shopper's hand does. A button in a form submits it unless it says otherwise, so that is held back. */
function operate(control: HTMLElement): void {
  const view = control.ownerDocument.defaultView;
  view?.addEventListener('submit', stopSubmit, true);
  const menu = control.closest('select');
  if (menu) {
    menu.selectedIndex = (control as HTMLOptionElement).index;
    for (const type of ['input', 'change']) menu.dispatchEvent(new Event(type, { bubbles: true }));
  } else {
    // The listener may be on a part of a swatch, and a click on that part reaches the whole too.
    const isPlain = !control.matches('a,button,input,label');
    ((isPlain && control.querySelector<HTMLElement>(':scope > span, :scope > div')) || control).click();
  }
  view?.removeEventListener('submit', stopSubmit, true);
}

export function chooserApi(document: Document): ChooserApi {
  return {
    chooseNext(options) {
      const groups = controlsOf(openPage(document, document.URL));
      const missing = unchosen(groups, options);
      if (missing.length === 0) return 'done';
      // One value may be closed, or not yet listed, until another is chosen.
      for (const option of missing) {
        const group = groupOf(groups, option);
        const control = group && (valueIn(group, option.label)?.element as HTMLElement | undefined);
        const link = control?.closest('a');
        if (!control || control.matches(':disabled') || (link && !isHarmless(link))) continue;
        operate(control);
        return 'operated';
      }
      return 'stuck';
    },
  };
}

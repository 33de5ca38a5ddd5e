import type { Availability } from '@/lib/core/values';
import { wordsNear } from '../dom/boxes';
import { CUE, cuesIn } from '../dom/cues';
import { NAMED } from '../dom/names';
import type { Page } from '../dom/page';
import { isControl, type Landmarks, type Sign } from '../rank/landmarks';
import { wordsApart } from '../rank/place-features';
import type { Features } from '../rank/score';

const LONGEST_NOTICE = 50;
const LONGEST_PLAIN_NOTICE = 36;
const NEAR_TITLE = 120;

/** What one card or other small element says of its stock. */
export function stockIn(page: Page, element: Element): Availability | null {
  const { texts } = page;
  let cues = 0;
  for (let position = texts.positionOf(element); texts.holds(element, position); position++) {
    const text = texts.strings[position] as string;
    const said = text.length <= LONGEST_NOTICE ? cuesIn(text) & (CUE.soldOut | CUE.inStock | CUE.buy) : 0;
    if (said && !page.isHidden(texts.elementAt(position))) cues |= said;
  }
  // Themes keep both notices in the markup, and hide one by CSS.
  if (cues & CUE.soldOut) return cues === CUE.soldOut || page.hasLayout ? 'OutOfStock' : null;
  return cues ? 'InStock' : null;
}

function isDisabled({ box }: Sign): boolean {
  return box.element.closest('[disabled],[aria-disabled=true],.disabled') !== null;
}

/** "Availability: sold out" is a line of facts, where "XL: sold out" is an option. */
function isLabelled({ text }: Sign): boolean {
  return /^[^:\d]{6,}:\s*\S/.test(text);
}

function isOption(sign: Sign): boolean {
  const isStockLine = isLabelled(sign) || wordsNear(sign.box, 3) & NAMED.stock;
  return sign.box.element.closest(`option,label,fieldset${isStockLine ? '' : ',li'}`) !== null;
}

/** What the buy box says of stock: evidence that the offer is sold out, and the notices behind it. */
export interface StockEvidence {
  features: Features;
  soldOut: Sign | undefined;
  inStock: Sign | undefined;
}

export function stockEvidence({ signs, buyButtons, title, origin, relatedFrom }: Landmarks): StockEvidence {
  const isOwn = ({ position, box, isHidden }: Sign): boolean =>
    !isHidden &&
    position < relatedFrom &&
    !(wordsApart(box, title?.box) & (NAMED.related | NAMED.overlay | NAMED.chrome | NAMED.prose));
  const own = signs.filter(isOwn);
  const notices = own.filter((sign) => sign.cues & CUE.soldOut);
  const brief = notices.filter(({ text }) => text.length <= LONGEST_PLAIN_NOTICE);
  const plain = brief.filter(
    (sign) => !isOption(sign) && sign.position > origin - NEAR_TITLE / 8 && sign.position < origin + NEAR_TITLE,
  );
  const buttons = buyButtons.filter(isOwn);
  const working = buttons.find((button) => !isDisabled(button));
  const offersNotice = own.find(({ cues }) => cues & CUE.notify);
  const inStock = own.find(
    ({ cues, text }) => cues & CUE.inStock && !(cues & (CUE.soldOut | CUE.notify)) && text.length < LONGEST_NOTICE,
  );
  return {
    soldOut: plain[0] ?? notices[0] ?? offersNotice,
    inStock: inStock ?? working,
    features: {
      soldOutNotice: plain.length > 0,
      soldOutNoticeIsBrief: plain.some(({ text }) => text.length < 25),
      soldOutButton: plain.some(({ box }) => isControl(box, 3)),
      soldOutInStockLine: plain.some(({ box }) => (wordsNear(box, 2) & NAMED.stock) !== 0),
      soldOutWithoutBuyButton: plain.length > 0 && !working,
      soldOutBadge: plain.length > 0 && plain.every(({ box }) => /badge|label|flag|tag/.test(box.className)),
      soldOutSentence: notices.length > brief.length,
      soldOutSentenceWithoutBuyButton:
        !working &&
        plain.length === 0 &&
        notices.some((sign) => !brief.includes(sign) && Math.abs(sign.position - origin) < NEAR_TITLE / 4),
      soldOutAfterLabel: plain.some(isLabelled),
      soldOutOption: brief.length > plain.length,
      priceWithheld: own.some(
        ({ cues, position }) => cues & CUE.withheld && Math.abs(position - origin) < NEAR_TITLE / 8,
      ),
      offersNotice: offersNotice !== undefined,
      noticeInsteadOfBuyButton: buttons.length === 0 && offersNotice !== undefined && isControl(offersNotice.box),
      inStockNotice: inStock !== undefined,
      workingBuyButton: working !== undefined,
      disabledBuyButton: buttons.length > 0 && !working,
    },
  };
}

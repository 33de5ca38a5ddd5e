import { CUE, cuesIn } from '../dom/cues';
import type { Landmarks } from '../dom/landmarks';
import { NAMED } from '../dom/names';
import type { Page } from '../dom/page';

interface Found {
  value: string;
  element: Element;
}

const CODE = /(?:^|[\s:#.：№])([A-Za-zА-Я0-9][\wА-Я./-]{2,29})\.?$/;
const LONGEST_LABEL = 24;
const NEAR_TITLE = 30;

function codeIn(text: string): string | undefined {
  const code = text.length < 60 ? CODE.exec(text)?.[1]?.replace(/\.$/, '') : undefined;
  return code && /\d/.test(code) ? code : undefined;
}

const plain = (code: string): string => code.replace(/[./-]/g, '').toLowerCase();

/** The codes after labels such as "Item no.", in the label's text or the next. The nearest to the title comes first. */
function labelledCodes({ texts }: Page, { signs, origin, relatedFrom }: Landmarks): Found[] {
  const labels = signs.filter(({ cues, position }) => cues & CUE.sku && position < relatedFrom);
  labels.sort((a, b) => Math.abs(a.position - origin) - Math.abs(b.position - origin));
  return labels.flatMap(({ text, position, box }) => {
    const own = codeIn(text);
    const label = own ? text.slice(0, text.lastIndexOf(own)) : text;
    // "Use code SAVE10" opens with another word.
    if (
      label.length > LONGEST_LABEL ||
      !(cuesIn(label) & CUE.sku) ||
      /\S\s+code\W*$/i.test(label.replace(/^(?:item|product)/i, ''))
    )
      return [];
    if (own) return { value: own, element: box.element };
    const at = position + (/^[:#]$/.test(texts.strings[position + 1] ?? '') ? 2 : 1);
    const [next = ''] = (texts.strings[at] ?? '').replace(/^[:#]\s*/, '').split('\n', 1);
    return codeIn(next) === next ? { value: next, element: texts.elementAt(at) } : [];
  });
}

/** A code near the title with no label, which its element's name calls one, or the markup or the address repeats. */
function unlabelledCode({ texts, url }: Page, { origin }: Landmarks, stated: string): Found | undefined {
  const known = plain(`${stated} ${url.pathname}`);
  for (let position = origin + 1; position < Math.min(origin + NEAR_TITLE, texts.length); position++) {
    const text = texts.strings[position] as string;
    if (codeIn(text) !== text || /^\d+\.\d\d$/.test(text)) continue;
    const { own, element } = texts.boxAt(position);
    if (own & NAMED.sku || (/\d{5}/.test(plain(text)) && known.includes(plain(text)))) return { value: text, element };
  }
  return undefined;
}

/** The product's code as the page shows it. `stated` is the markup's. */
export function shownSku(page: Page, landmarks: Landmarks, stated = ''): Found | undefined {
  const position = page.texts.strings.indexOf(stated);
  if (position >= 0) return { value: stated, element: page.texts.elementAt(position) };
  const labelled = labelledCodes(page, landmarks);
  return (
    labelled.find(({ value }) => plain(value) === plain(stated)) ??
    labelled[0] ??
    unlabelledCode(page, landmarks, stated)
  );
}

/** The number by which the shop's addresses name the product. */
export function idInAddress({ pathname, search }: URL): string | undefined {
  return /[?&](?:p|product_?|item_?)?id=(\d{4,})(?:&|$)/i.exec(search)?.[1] ?? pathname.match(/\d{5,}/g)?.at(-1);
}

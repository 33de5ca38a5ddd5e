// The product's name within a heading that holds more: a label, a badge, a code, a button or the price.
import { plainName } from '@/lib/core/names';
import { NAMED } from './names';
import type { Page } from './page';
import { SEPARATOR } from './shop-name';
import { tidy } from './text';

/** What a page calls itself outside its body. */
export interface KnownNames {
  /** The tab's title, less the shop's name. */
  tabTitle: string;
  /** The markup's name, or else the title for sharing. */
  stated: string;
}

const MOST_PARTS = 100;
const OPENING = 20;
const SHORTEST_COPY = 10;
// Known by its words, since a badge that says "Used" or "Seconds" belongs to the name.
const BADGE = /^(?:new|neu|nouveau|nuevo|(?:on )?sale|promo|oferta|sold out|best ?seller|[-−–]\d+ ?%)!?$/i;
const BESIDE_A_NAME = 'button,[class*="sr-only"],[class*="visually" i],[class*="screen-reader"]';

/** Upper case comes first, since a heading in capitals has lost the Turkish "ı" and the German "ß". */
const folded = (text: string): string => plainName(text.toUpperCase());

/** A title up to its first separator, after which a category or a slogan often follows. */
export const firstPart = (title: string): string => title.split(SEPARATOR)[0] ?? '';

function opens(title: string, text: string): boolean {
  const opening = folded(text).slice(0, OPENING);
  return opening !== '' && folded(title).startsWith(opening);
}

/** A classified advert puts its price first: "$15 · Arc Lamp". */
function nameAfter(priced: string, tabTitle: string): string | undefined {
  const price = firstPart(priced);
  const rest = priced.slice(price.length).replace(SEPARATOR, '');
  return /\d/.test(price) && !folded(tabTitle).includes(folded(price)) && opens(tabTitle, rest) ? rest : undefined;
}

/** A heading's texts up to its price, less badges and buttons. Hidden ones count where none shows, as in an animation. */
function partsOf(page: Page, heading: Element, start: number, tabTitle: string): string[] {
  const { texts, boxes } = page;
  const amounts = page.amountsIn(heading);
  const advertised = amounts[0] && nameAfter(texts.strings[amounts[0].last] ?? '', tabTitle);
  if (advertised) return [advertised];
  const price = amounts.find((amount) => amount.position > start && amount.before.length < 3);
  const own = boxes.of(heading).inherited;
  const isDivided = texts.holds(heading, start + 1);
  const [shown, others]: [string[], string[]] = [[], []];
  for (let at = start; at !== price?.position && texts.holds(heading, at) && at < start + MOST_PARTS; at++) {
    const [{ data, previousSibling }, text] = [texts.nodes[at] as Text, texts.strings[at] as string];
    const { element, inherited } = texts.boxAt(at);
    const isExtra =
      isDivided &&
      !tabTitle.toLowerCase().includes(text.toLowerCase()) &&
      (BADGE.test(text) || heading.contains(element.closest(BESIDE_A_NAME)));
    // Parts in elements of their own are often lines of their own.
    const part = previousSibling?.nodeName === 'WBR' ? data : ` ${data}`;
    (isExtra || inherited & ~own & NAMED.hidden ? others : shown).push(part);
  }
  return shown.length > 0 ? shown : others;
}

/** The name starts after a label. It ends where a known name does, before a code or a link. */
function nameAmong(parts: string[], { tabTitle, stated }: KnownNames): string {
  const inTab = folded(tabTitle);
  const known = [inTab, folded(firstPart(tabTitle)), folded(stated)];
  const [label = '', next = ''] = parts.slice(0, 2).map(tidy);
  const isLabel =
    label.includes(' ') && next.length > label.length && opens(tabTitle, next) && !inTab.includes(folded(label));
  let name = '';
  for (const part of parts.slice(isLabel ? 1 : 0)) {
    const isOver = folded(name) && known.includes(folded(name)) && !inTab.includes(folded(name + part));
    // A second copy is for another size of screen.
    if (isOver || (name.length > SHORTEST_COPY && tidy(part) === tidy(name))) break;
    name += part;
  }
  return name;
}

export function headingText(page: Page, heading: Element, position: number, known: KnownNames): string {
  const parts = partsOf(page, heading, position, known.tabTitle);
  return tidy(parts.length > 1 ? nameAmong(parts, known) : (parts[0] ?? '')).replace(/ [|–—:·-]$/, '');
}

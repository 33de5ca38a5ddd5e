import type { Page } from '@/lib/extract/dom/page';
import { parentOf } from '@/lib/extract/dom/path';
import { tidy } from '@/lib/extract/dom/text';
import { isAccountArea, isFormValue, isPersonal, namingOf, redact } from './privacy';

/** A piece of the page's text that a model may see and point at. */
export interface Line {
  element: Element;
  text: string;
  hasAmount: boolean;
}

const NOT_TEXT = 'script,style,noscript,template,svg,iframe,object';
const BOILERPLATE = 'nav,footer,dialog,[role="navigation"],[role="contentinfo"],[role="banner"],[role="dialog"]';
const BOILERPLATE_WORD =
  /(?:^|\s)(?:(?:site|main|page|mega)[-_]?)?(?:footer|menu|nav|navbar)(?:\s|$)|cookie.?(?:banner|bar|consent|notice)|newsletter/;
const PHRASE = 'a,abbr,b,bdi,br,em,font,i,mark,small,span,strong,sub,sup,u,wbr';
const HEADING = 'h1,h2,h3';
const LONGEST_TEXT = 400;
const LONGEST_PRICE = 40;

function childrenOf(element: Element): Node[] {
  return [...(element.shadowRoot?.childNodes ?? []), ...element.childNodes];
}

const isText = (node: Node): node is Text => node.nodeType === node.TEXT_NODE;
const isElement = (node: Node): node is Element => node.nodeType === node.ELEMENT_NODE;

function withAncestors(elements: Element[]): Set<Element> {
  const all = new Set<Element>();
  for (const element of elements) {
    for (let step: Element | null = element; step && !all.has(step); step = parentOf(step)) all.add(step);
  }
  return all;
}

/** The page's shown text in reading order, without boilerplate and without anything about the shopper. */
export function linesOf(page: Page): Line[] {
  const { body } = page.document;
  if (!body) return [];
  const amountElements = new Set(page.amounts.map(({ element }) => element));
  const aboveAmounts = withAncestors([...amountElements].flatMap((element) => parentOf(element) ?? []));
  // Wrappers of the whole page carry names such as "logged-in" too.
  const frame = withAncestors([body, ...body.querySelectorAll('h1,main')]);
  const halfThePage = body.getElementsByTagName('*').length / 2;
  const lines: Line[] = [];

  function isLeftOut(element: Element): boolean {
    if (element.matches(NOT_TEXT) || isFormValue(element)) return true;
    if (frame.has(element)) return false;
    const isSiteHeader =
      element.localName === 'header' && !element.closest('main,article,section,li') && !aboveAmounts.has(element);
    const isBoilerplate = isSiteHeader || element.matches(BOILERPLATE) || BOILERPLATE_WORD.test(namingOf(element));
    return isAccountArea(element) || isBoilerplate ? element.getElementsByTagName('*').length < halfThePage : false;
  }

  function wholeText(node: Node): string {
    if (isText(node)) return node.data;
    // Themes hide a title's words until a script animates them in.
    if (!isElement(node) || isLeftOut(node) || (page.isHidden(node) && !node.closest('h1'))) return '';
    return node.localName === 'br'
      ? ' '
      : childrenOf(node)
          .map(wholeText)
          .join(amountElements.has(node) ? ' ' : '');
  }

  function visit(element: Element): void {
    if (isLeftOut(element)) return;
    const children = childrenOf(element);
    const elements = children.filter(isElement);
    const ownText = tidy(children.map((child) => (isText(child) ? child.data : ' ')).join(''));
    const hasAmount = amountElements.has(element);
    const isSentence = (ownText || hasAmount) && elements.every((child) => child.matches(PHRASE));
    const isPrice = hasAmount && tidy(element.textContent).length <= LONGEST_PRICE;
    const isWhole = (isSentence || isPrice || element.matches(HEADING)) && !aboveAmounts.has(element);
    const text = (isWhole ? tidy(wholeText(element)) : ownText).slice(0, LONGEST_TEXT * 2);
    // A product can be called "Hello Kitty", and then so is its page.
    const isGreeting = isPersonal(text) && !page.document.title.includes(text);
    if (isGreeting && !frame.has(element)) return;
    if (/[\p{L}\p{N}]/u.test(text) && !isGreeting && !page.isHidden(element)) {
      lines.push({ element, text: redact(text).slice(0, LONGEST_TEXT), hasAmount });
    }
    if (!isWhole) elements.forEach(visit);
  }

  visit(body);
  return lines;
}

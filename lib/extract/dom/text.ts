/** Trims a text and folds each run of white space into one space. */
export function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

const NOT_TEXT = 'script,style,noscript,template,svg';

/** An element's text on one line, without that of its scripts and styles. */
export function textOf(element: Element): string {
  return tidy(rawText(element));
}

function rawText(node: Node): string {
  if (!(node as Partial<Element>).querySelector?.(`${NOT_TEXT},br`)) return node.textContent ?? '';
  let text = '';
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.nodeType === child.TEXT_NODE) text += child.nodeValue;
    else if (child.nodeName === 'BR') text += ' ';
    else if (child.nodeType === child.ELEMENT_NODE && !(child as Element).matches(NOT_TEXT)) text += rawText(child);
  }
  return text;
}

/** An absolute http(s) address, or null for anything else. */
export function webUrl(text: string | null | undefined, base: string | URL): string | null {
  if (!text?.trim() || !URL.canParse(text, base)) return null;
  const url = new URL(text, base);
  return url.protocol === 'https:' || url.protocol === 'http:' ? url.href : null;
}

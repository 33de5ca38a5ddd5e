const END_TAG = /<\/(?:body|html)\s*>/i;
const NEEDS_END_TAG = ':not(html,head,body,p)';
const PAGE_FOOTER = '[role=contentinfo],#footer,footer:not(:is(main,article,section,li) *)';

/**
 * Whether a server gave up in the middle of a page, and yet ended its reply properly. What is missing may be a price's
 * last digits, a "sold out" or half of a list. A page may omit its last end tags, and one that got to its footer has said all.
 */
export function isCutOff(source: string): boolean {
  if (END_TAG.test(source)) return false;
  // A comment lands in whatever element is still open, or is swallowed by a tag or a script.
  const page = new DOMParser().parseFromString(`${source}<!---->`, 'text/html');
  if (page.querySelector(PAGE_FOOTER)) return false;
  let last: Node = page;
  while (last.lastChild) last = last.lastChild;
  return last.nodeType !== Node.COMMENT_NODE || Boolean(last.parentElement?.closest(NEEDS_END_TAG));
}

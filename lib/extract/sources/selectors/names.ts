const NAMING_ATTRIBUTE =
  /^(?:itemprop|slot|data-(?:test|qa|cy|auto|hook|role|component|price-type|ui-id|feature-name))/;
const PLAIN = /^[a-z][\w-]*$/i;
const TOOL_PREFIX = /^(?:css|sc|jsx|jss|emotion|svelte|astro|ng|ember|makeStyles)[-\d]/;
const STATE = /^(?:(?:is|has)-.*|active|selected|loaded|lazyloaded|visible|open|hover|focus|clearfix)$/;
// CSS modules join a written name to a hash: "Price_current__x7Kq2".
const HASHED_TAIL = /^([a-z][a-z_-]{4,}?(?:__|--|-sc-))[\w-]{5,}$/i;

function isRandom(part: string): boolean {
  const mixesDigits = /\d{3}|[a-z]\d+[a-z]|^\d+[a-z]{3}/i.test(part) || (part.match(/\d/g)?.length ?? 0) > 2;
  const mixesCases = /[a-z][A-Z][a-z]?[A-Z]|^[a-z]{0,2}[A-Z]{2,}[a-z]{1,2}$/.test(part);
  return mixesDigits || mixesCases || /^[^aeiouy\d]{5,}\d*$/i.test(part);
}

/** Whether a person wrote this name. A build tool's hash or a product's number will differ on the next page. */
export function isWritten(name: string): boolean {
  return PLAIN.test(name) && !TOOL_PREFIX.test(name) && !name.split(/[-_]+/).some(isRandom);
}

function classSelector(name: string): string[] {
  if (isWritten(name)) return STATE.test(name) ? [] : [`.${name}`];
  const stem = HASHED_TAIL.exec(name)?.[1];
  return stem && isWritten(stem) ? [`[class*="${stem}"]`] : [];
}

/** Simple selectors for an element, from the names that should outlast this page and this build. */
export function namesOf(element: Element): { unique: string[]; classes: string[] } {
  const id = element.getAttribute('id') ?? '';
  const attributes = element
    .getAttributeNames()
    .filter((name) => NAMING_ATTRIBUTE.test(name) && PLAIN.test(name) && isWritten(element.getAttribute(name) ?? ''))
    .map((name) => `[${name}="${element.getAttribute(name)}"]`);
  return {
    unique: isWritten(id) ? [`#${id}`, ...attributes] : attributes,
    classes: [...element.classList].flatMap(classSelector),
  };
}

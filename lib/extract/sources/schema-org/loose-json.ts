import type { JsonObject } from './json';

/** A comment, a word or number with the colon that makes it a key, or any other character. */
const TOKEN = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|((?:void |new )?[^\s,:{}[\]()"'`]+)(\s*:)?|\S/g;
/** What follows the quote that ends a member's text. Any other quote is part of it, as in `"24" monitor"`. */
const AFTER_MEMBER = /\s*(?:[}\]+|]|\/[/*]|,\s*(?:[}"'/]|[\w$]+\s*:)|"[^"]*"\s*:|$)/y;
const ESCAPE = /\\(?:u([\da-fA-F]{4})|x([\da-fA-F]{2})|([\s\S]))/g;
const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t' };
const WORDS = new Map<string, unknown>([
  ['true', true],
  ['false', false],
  ['!0', true],
  ['!1', false],
]);

function endOfText(source: string, start: number, isMember: boolean): number {
  const quote = source.charAt(start);
  for (let end = source.indexOf(quote, start + 1); end > 0; end = source.indexOf(quote, end + 1)) {
    let slashes = 0;
    while (source[end - slashes - 1] === '\\') slashes++;
    AFTER_MEMBER.lastIndex = end + 1;
    if (slashes % 2 === 0 && (!isMember || AFTER_MEMBER.test(source))) return end;
  }
  return source.length;
}

function withoutEscapes(text: string): string {
  return text.replace(ESCAPE, (_, long?: string, short?: string, other = '') =>
    other ? (CONTROLS[other] ?? other) : String.fromCharCode(Number.parseInt(long ?? short ?? '', 16)),
  );
}

/** An array or object that is being filled. */
class Container {
  /** The key that waits for its value. */
  key: string | undefined;
  #lastKey = '';

  constructor(readonly value: unknown[] | JsonObject) {}

  get wantsKey(): boolean {
    return this.key === undefined && !Array.isArray(this.value);
  }

  add(member: unknown): void {
    const { value, key } = this;
    if (Array.isArray(value)) value.push(member);
    // What stands where a key should shows that the last member was only the start of an expression.
    else if (key === undefined) delete value[this.#lastKey];
    else if (key !== '__proto__') value[key] = member;
    this.#lastKey = key ?? '';
    this.key = undefined;
  }
}

/**
 * Reads the first object or array from a position on, in broken JSON or in JavaScript, in one pass and without running
 * it. Names take their values from `bindings`. Whatever would have to be worked out, or was cut off, is left out.
 */
export function parseLoosely(source: string, start: number, bindings = WORDS): { value: unknown; end: number } {
  const open: Container[] = [];
  let parentheses = 0;
  TOKEN.lastIndex = start;
  for (let found = TOKEN.exec(source); found; found = TOKEN.exec(source)) {
    const [token, word, colon] = found;
    const inner = open.at(-1);
    if ('"\'`'.includes(token)) {
      const end = endOfText(source, found.index, inner?.key !== undefined && parentheses === 0);
      TOKEN.lastIndex = end + 1;
      if (!inner || parentheses > 0 || end === source.length) continue;
      const text = withoutEscapes(source.slice(found.index + 1, end));
      if (inner.wantsKey) inner.key = text;
      else inner.add(text);
    } else if (inner && (token === '(' || token === ')')) {
      parentheses = Math.max(0, parentheses + (token === '(' ? 1 : -1));
    } else if (parentheses > 0) {
      // The inside of a call or a sum.
    } else if (token === '{' || token === '[') {
      const container = new Container(token === '{' ? {} : []);
      inner?.add(container.value);
      open.push(container);
    } else if (inner && (token === '}' || token === ']')) {
      open.pop();
      if (open.length === 0) return { value: inner.value, end: TOKEN.lastIndex };
    } else if (inner && token === ',') {
      inner.key = undefined;
    } else if (inner && word && TOKEN.lastIndex < source.length) {
      if (colon && inner.wantsKey) inner.key = word;
      else inner.add(bindings.get(word) ?? WORDS.get(word) ?? (Number.isFinite(Number(word)) ? Number(word) : null));
    }
  }
  return { value: open[0]?.value, end: source.length };
}

/** A line as a model sees it. */
export interface SentLine {
  id: number;
  /** "h1" to "h3", "button", "struck" or "selected", where that helps to read it. */
  tag: string | null;
  sent: string;
  /** Much of the page was left out before it. */
  isAfterGap: boolean;
}

/** One line of an outline. The page's own text and the element's path stay on the device. */
export interface OutlineLine extends SentLine {
  text: string;
  path: string;
}

export function renderOutline(lines: SentLine[]): string {
  return lines
    .map(({ id, tag, sent, isAfterGap }) => `${isAfterGap ? '\n' : ''}${id} ${tag ? `<${tag}>` : ''}${sent}`)
    .join('\n');
}

const TOKENS_AROUND_A_LINE = 3;
const BYTES_IN_A_TOKEN = 3.5;
const encoder = new TextEncoder();

/** A line's cost, near enough for a budget. A real tokenizer would outweigh the rest of the extension. */
export function estimateTokens(text: string): number {
  return TOKENS_AROUND_A_LINE + encoder.encode(text).length / BYTES_IN_A_TOKEN;
}

/** Cuts an outline into consecutive parts of at most `budget` tokens. */
export function splitOutline(lines: OutlineLine[], budget: number): OutlineLine[][] {
  const parts: OutlineLine[][] = [];
  let room = 0;
  for (const line of lines) {
    const cost = estimateTokens(line.sent);
    if (cost > room) {
      parts.push([]);
      room = budget;
    }
    parts.at(-1)?.push(line);
    room -= cost;
  }
  return parts;
}

import { analyse, detect } from 'chardet';
import { Refused } from '../../problem';
import type { Sheet } from '../sheet';
import { CODE_PAGES, codePageOf } from './code-pages';

const SAMPLE_BYTES = 400;
/** chardet's confidence in valid UTF-8 with up to three letters outside ASCII. */
const SURE = 80;
/** What a decoder makes of bytes that its encoding does not have. */
const UNDEFINED = /[\x80-\x9f\uFFFD]/;
const IN_A_CELL = String.raw`(?:[^,;\t\r\n"]|(?<=\d),(?=\d))`;
const FIRST_WORDS = new RegExp(`${IN_A_CELL}{0,16}[^\\0-~]${IN_A_CELL}{0,24}`, 'u');

/** The first words that are not plain ASCII, as each encoding has them. Those that cannot read them are left out. */
function readingsOf(bytes: Uint8Array, used: string): Record<string, string> {
  const at = bytes.findIndex((byte) => byte > 0x7f);
  const piece = bytes.subarray(Math.max(0, at - SAMPLE_BYTES), at + SAMPLE_BYTES);
  const readings = new Map<string, string>();
  for (const encoding of [used, 'utf-8', ...CODE_PAGES]) {
    const words = FIRST_WORDS.exec(new TextDecoder(encoding).decode(piece))?.[0].trim() ?? '';
    if (!readings.has(encoding) && (encoding === used || !UNDEFINED.test(words))) readings.set(encoding, words);
  }
  return Object.fromEntries(readings);
}

function decoderOf(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new Refused('importNotText');
  }
}

/** Addresses hide a list's language from chardet, so its lesser scores are chance: they make "Ł35" of "£35". */
function encodingOf(bytes: Uint8Array, locale: string): string {
  const sure = analyse(bytes).flatMap(({ name, confidence }) => (confidence >= SURE ? name : []));
  return sure.find((name) => name.startsWith('UTF')) ?? sure[0] ?? codePageOf(locale);
}

/** A file's text, in the encoding that the user chose or else in the likeliest. `locale` is the browser's language. */
export function decode(bytes: Uint8Array, locale: string, chosen?: string): { content: string; text: Sheet['text'] } {
  const decoder = decoderOf(chosen ?? encodingOf(bytes, locale));
  const { encoding } = decoder;
  const content = decoder.decode(bytes);
  if (content.includes('\0')) throw new Refused('importNotText');
  const isOpen = /[^\0-~]/.test(content) && !encoding.startsWith('utf-16');
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb;
  return { content, text: isOpen && !hasMark ? { encoding, readings: readingsOf(bytes, encoding) } : undefined };
}

/** JSON is Unicode by its standard, so its first bytes are all that chardet needs. */
export function decodeJson(bytes: Uint8Array): string {
  const encoding = detect(bytes.subarray(0, SAMPLE_BYTES))?.match(/^UTF-16../)?.[0] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Refused('importJsonEncoding');
  }
}

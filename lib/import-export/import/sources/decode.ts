import { analyse, detect } from 'chardet';
import { Refused } from '../../problem';
import type { Sheet } from '../sheet';

/** What spreadsheets save plain CSV in, around the world. A short file gives too little to tell them apart. */
const OFFERED = (
  'utf-8 windows-1252 windows-1250 windows-1251 windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 ' +
  'windows-874 macintosh shift_jis gb18030 big5 euc-kr'
).split(' ');
const SAMPLE_BYTES = 400;
/** chardet's confidence in valid UTF-8 with up to three letters outside ASCII. */
const VALID_UTF8 = 80;
const FIRST_WORDS = /[^,;\t\n"]{0,16}[^\0-~][^,;\t\r\n"]{0,24}/u;

/** The first words that are not plain ASCII, as each encoding has them. Those that cannot read them are left out. */
function readingsOf(bytes: Uint8Array, used: string): Record<string, string> {
  const at = bytes.findIndex((byte) => byte > 0x7f);
  const piece = bytes.subarray(Math.max(0, at - SAMPLE_BYTES), at + SAMPLE_BYTES);
  const readings = new Map<string, string>();
  for (const encoding of [used, ...OFFERED]) {
    const words = FIRST_WORDS.exec(new TextDecoder(encoding).decode(piece))?.[0].trim() ?? '';
    if (!readings.has(encoding) && (encoding === used || !words.includes('\uFFFD'))) readings.set(encoding, words);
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

/** chardet scores Latin-1 by the language, so much English can outscore the few accents that show a file to be UTF-8. */
function encodingOf(bytes: Uint8Array): string {
  const matches = analyse(bytes);
  const utf8 = matches.find(({ name, confidence }) => name === 'UTF-8' && confidence >= VALID_UTF8);
  return (utf8 ?? matches[0])?.name ?? 'utf-8';
}

/** A file's text, in the encoding that the user chose or else in chardet's. */
export function decode(bytes: Uint8Array, chosen?: string): { content: string; text: Sheet['text'] } {
  const decoder = decoderOf(chosen ?? encodingOf(bytes));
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

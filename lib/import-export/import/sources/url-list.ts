import { looksLikeAddress } from '../address';
import { isUrlHeading } from '../headings';
import { limitRows, type Sheet } from '../sheet';
import { isAmount, isPrice } from '../target';
import { SOURCE_PREFIX } from './changedetection';

const BRACKETED = /^[<("'“‘[]{1,3}(.*?)[>)"'”’\]]{1,3}$/;
/** changedetection.io's backups list each address with a Python list of its tags' ids, which are not their names. */
const TAG_IDS = / (?:\[(?:'[\da-f-]{36}'(?:, )?)*\]|\{\})$/;
const WORDS_IN_A_PRICE = [3, 2, 1];

/** A word without the brackets and the punctuation that a sentence puts around an address. */
function bare(word: string): string {
  const trimmed = word.replace(/[,;.]$/, '');
  return BRACKETED.exec(trimmed)?.[1] ?? trimmed;
}

/** Parts the words after an address into tags, and a price before or after them. */
function tagsAndTarget(words: string[]): [tags: string, target: string] {
  const joined = (some: string[]): string => some.join(' ').replace(/^[-–:|] |[,;]$/g, '');
  if (isAmount(joined(words))) return ['', joined(words)];
  const cuts = WORDS_IN_A_PRICE.flatMap((count): [string, string][] => [
    [joined(words.slice(count)), joined(words.slice(0, count))],
    [joined(words.slice(0, -count)), joined(words.slice(-count))],
  ]);
  return cuts.find(([, target]) => isPrice(target)) ?? [joined(words), ''];
}

function rowsOfLine(line: string): string[][] {
  // A spreadsheet saves a line that holds a comma in quotes.
  const words = line
    .replace(/^"([^"]*)"$/, '$1')
    .replace(/[,;](?=https?:\/\/)|\](?=\(https?:\/\/)/gi, ' ')
    .split(/\s+/);
  const addresses = words.map(bare).filter(looksLikeAddress);
  if (addresses.length !== 1) return (addresses.length > 0 ? addresses : [line]).map((address) => [address]);
  const at = words.findIndex((word) => looksLikeAddress(bare(word)));
  const [tags, target] = tagsAndTarget(words.slice(at + 1));
  // In a sentence, the words around an address are no tags.
  return [[...addresses, at === 0 ? tags : '', target]];
}

/** Reads addresses as people paste them. After one may come a target, and tags as changedetection.io has them. */
export function readUrlList(text: string): Sheet {
  const rows: Sheet['rows'] = [];
  for (const [index, untrimmed] of text.split('\n').entries()) {
    const line = untrimmed.trim().replace(SOURCE_PREFIX, '').replace(TAG_IDS, '');
    if (line === '' || isUrlHeading(line)) continue;
    rows.push(...rowsOfLine(line).map((cells) => ({ number: index + 1, cells })));
    limitRows(rows.length);
  }
  const hasAddress = rows.some(({ cells: [address = ''] }) => looksLikeAddress(address));
  const sheet = { headings: ['URL', 'Tags', 'Target'], rows: hasAddress ? rows : [] };
  return /^\S+ \['[\da-f-]{36}'/m.test(text) ? { ...sheet, notice: ['importTagIds'] } : sheet;
}

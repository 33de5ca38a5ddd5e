import { looksLikeAddress } from './address';
import { isUrlHeading } from './columns';
import { limitRows, type Sheet } from './sheet';

const BRACKETED = /^[<("'“‘[]{1,3}(.*?)[>)"'”’\]]{1,3}$/;

/** A word without the brackets and the punctuation that a sentence puts around an address. */
function bare(word: string): string {
  const trimmed = word.replace(/[,;.]$/, '');
  return BRACKETED.exec(trimmed)?.[1] ?? trimmed;
}

function rowsOfLine(line: string): string[][] {
  // A spreadsheet saves a line that holds a comma in quotes.
  const words = line
    .replace(/^"([^"]*)"$/, '$1')
    .replace(/[,;](?=https?:\/\/)|\](?=\(https?:\/\/)/gi, ' ')
    .split(/\s+/);
  const addresses = words.map(bare).filter(looksLikeAddress);
  const [first = '', ...rest] = words;
  if (addresses.length === 1 && looksLikeAddress(bare(first))) return [[bare(first), rest.join(' ')]];
  return (addresses.length > 0 ? addresses : [line]).map((address) => [address]);
}

/** Reads addresses as people paste them. Where one starts its line, the rest is tags, as changedetection.io has it. */
export function readUrlList(text: string): Sheet {
  const rows: Sheet['rows'] = [];
  for (const [index, untrimmed] of text.split('\n').entries()) {
    const line = untrimmed.trim();
    if (line === '' || isUrlHeading(line)) continue;
    rows.push(...rowsOfLine(line).map((cells) => ({ number: index + 1, cells })));
    limitRows(rows.length);
  }
  const hasAddress = rows.some(({ cells: [address = ''] }) => looksLikeAddress(address));
  return { headings: ['URL', 'Tags'], rows: hasAddress ? rows : [] };
}

import { MAX_BACKUP_MEGABYTES } from '@/lib/core/backup';
import { Refused } from '../problem';
import { MEGABYTE, readText } from '../text-file';
import { readDelimited } from './delimited';
import type { Plan } from './plan';
import { isBackup, planBackup } from './plan-backup';
import { planList } from './plan-list';
import { readRecords } from './records';
import { limitLines, MAX_LIST_MEGABYTES } from './sheet';
import { readUrlList } from './url-list';

const JSON_NAME = /\.json$/i;
const JSON_START = /^\s*(?:\{|\[\s*[{\]])/;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refused('importBrokenJson', (error as SyntaxError).message);
  }
}

/** Tells a text's format by what it holds, and works out what importing it would do. Stores nothing. */
export async function planText(text: string, name: string, now: number): Promise<Plan> {
  if (JSON_NAME.test(name) || JSON_START.test(text)) {
    const json = parseJson(text);
    return isBackup(json) ? planBackup(json, now) : planList(readRecords(json), now);
  }
  const lines = text.replace(/\r\n?/g, '\n');
  limitLines(lines);
  return planList(readDelimited(lines, /\.[ct]sv$/i.test(name)) ?? readUrlList(lines), now);
}

export async function planFile(file: File, now: number): Promise<Plan> {
  const limit = JSON_NAME.test(file.name) ? MAX_BACKUP_MEGABYTES : MAX_LIST_MEGABYTES;
  if (file.size > limit * MEGABYTE) throw new Refused('importTooLarge', limit);
  return planText(await readText(file), file.name, now);
}

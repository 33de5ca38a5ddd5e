// Tells a file's format by what it holds, and works out what importing it would do. Stores nothing.
import { MAX_BACKUP_MEGABYTES } from '@/lib/core/backup';
import { Refused } from '../problem';
import { MEGABYTE } from '../text-file';
import type { Choices, Plan } from './plan';
import { isBackup, planBackup } from './plan-backup';
import { planList } from './plan-list';
import { limitLines, MAX_LIST_MEGABYTES, type Sheet } from './sheet';
import { isArchive, unpack } from './sources/archive';
import { CHANGEDETECTION_FILES, readWatchArchive, readWatchIndex } from './sources/changedetection';
import { decode, decodeJson } from './sources/decode';
import { readDelimited } from './sources/delimited';
import { parseJson } from './sources/json';
import { readRecords } from './sources/records';
import { readUrlList } from './sources/url-list';
import { isWorkbook, readWorkbook, WORKBOOK_FILES } from './sources/workbook';

const JSON_NAME = /\.json$/i;
const JSON_START = /^\s*(?:\{|\[\s*[{\]])/;
const OTHER_SPREADSHEET_NAME = /\.(?:xlsb?|ods|numbers)$/i;

export async function planText(text: string, name: string, now: number, choices: Choices = {}): Promise<Plan> {
  if (JSON_NAME.test(name) || JSON_START.test(text)) {
    const json = parseJson(text);
    return isBackup(json) ? planBackup(json, now) : planList(readWatchIndex(json) ?? readRecords(json), choices, now);
  }
  if (text.length > MAX_LIST_MEGABYTES * MEGABYTE) throw new Refused('importTooLarge', MAX_LIST_MEGABYTES);
  const lines = text.replace(/\r\n?/g, '\n');
  limitLines(lines);
  return planList(readDelimited(lines, /\.[ct]sv$/i.test(name)) ?? readUrlList(lines), choices, now);
}

async function readArchive(bytes: Uint8Array, { tab }: Choices): Promise<Sheet> {
  const parts = unpack(bytes, WORKBOOK_FILES);
  if (isWorkbook(parts)) return readWorkbook(parts, tab);
  const sheet = readWatchArchive(unpack(bytes, CHANGEDETECTION_FILES));
  if (!sheet) throw new Refused('importUnknownArchive');
  return sheet;
}

export async function planFile(file: File, now: number, choices: Choices = {}, locale = 'en'): Promise<Plan> {
  if (OTHER_SPREADSHEET_NAME.test(file.name)) throw new Refused('importSpreadsheet');
  const limit = /\.(?:json|zip)$/i.test(file.name) ? MAX_BACKUP_MEGABYTES : MAX_LIST_MEGABYTES;
  if (file.size > limit * MEGABYTE) throw new Refused('importTooLarge', limit);

  const bytes = new Uint8Array(await file.arrayBuffer());
  if (JSON_NAME.test(file.name)) return planText(decodeJson(bytes), file.name, now, choices);
  if (await isArchive(file)) return planList(await readArchive(bytes, choices), choices, now);
  if (file.size > MAX_LIST_MEGABYTES * MEGABYTE) throw new Refused('importUnknownArchive');
  const { content, text } = decode(bytes, locale, choices.encoding);
  const plan = await planText(content, file.name, now, choices);
  return plan.understood ? { ...plan, understood: { ...plan.understood, text } } : plan;
}

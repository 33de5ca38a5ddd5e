import type { TableFormat } from '../table';
import { csv } from './csv';
import { json } from './json';
import { xlsx } from './xlsx';

/** Every export format, by its file extension. Each export menu offers all of them. */
export const TABLE_FORMATS = { csv, xlsx, json } satisfies Record<string, TableFormat>;

export type FormatName = keyof typeof TABLE_FORMATS;
export const FORMAT_NAMES = Object.keys(TABLE_FORMATS) as FormatName[];

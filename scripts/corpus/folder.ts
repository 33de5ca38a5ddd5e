import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import * as z from 'zod';
import { ROOT } from '@/scripts/browser/module';
import { type Split, splitter } from './split';

/** Real saved pages belong to their sites, so they are kept beside the project. */
export const CORPUS = resolve(ROOT, '../shared/corpus');

const accepted = z.array(z.string());

// An absent label is not scored.
const labelsSchema = z
  .object({
    price: accepted,
    name: accepted,
    sku: accepted,
    currency: z.string(),
    availability: z.string(),
    kind: z.string(),
    schemaType: z.string(),
    records: z.array(z.array(z.string())),
    first: z.array(z.object({ name: z.string().nullish(), price: z.string().nullish() })),
  })
  .partial();

const entrySchema = z.object({
  id: z.string(),
  url: z.url({ protocol: /^https?$/ }),
  merchant: z.string().optional(),
  set: z.string().default('unnamed'),
  note: z.string().optional(),
  // Predictions need no labels, so a manifest may withhold them.
  labels: labelsSchema.nullish().transform((labels) => labels ?? {}),
});
type Entry = z.infer<typeof entrySchema>;

export interface SavedPage extends Entry {
  /** The name of its folder, such as "products". */
  folder: string;
  file: string;
  split: Split;
}

const ENDINGS = ['.html.gz', '.html', '.mhtml'];

export const isSnapshot = (file: string): boolean => file.endsWith('.mhtml');

function listedIn(folder: string): Entry[] {
  const manifest = join(folder, 'manifest.json');
  if (!existsSync(manifest)) return [];
  const entries = z.array(entrySchema).safeParse(JSON.parse(readFileSync(manifest, 'utf8')));
  if (!entries.success) throw new Error(`${manifest} is not valid:\n${z.prettifyError(entries.error)}`);
  return entries.data;
}

/** A snapshot names its own address, so it needs a manifest entry only for labels. */
function snapshotEntry(file: string): Entry {
  const url = /^Snapshot-Content-Location: (\S+)/m.exec(readFileSync(file, 'utf8'))?.[1];
  if (!url) throw new Error(`${file} does not say which page it is. Give it an entry in manifest.json.`);
  return entrySchema.parse({ id: basename(file, '.mhtml'), url });
}

function pagesDirectlyIn(folder: string): Omit<SavedPage, 'split'>[] {
  const listed = listedIn(folder);
  const unlisted = readdirSync(folder)
    .filter((name) => isSnapshot(name) && !listed.some(({ id }) => name === `${id}.mhtml`))
    .map((name) => snapshotEntry(join(folder, name)));
  return [...listed, ...unlisted].map((entry) => {
    const file = ENDINGS.map((ending) => resolve(folder, entry.id + ending)).find(existsSync);
    if (!file) throw new Error(`${folder} lists ${entry.id}, but has no such page (${ENDINGS.join(', ')}).`);
    return { ...entry, folder: basename(resolve(folder)), file };
  });
}

/** The pages of a folder and of the folders in it. `ids` keeps those whose id starts with one of them. */
export function savedPages(folder: string, ids?: string[]): SavedPage[] {
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  const inner = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const all = [folder, ...inner.map(({ name }) => join(folder, name))].flatMap(pagesDirectlyIn);
  const splitOf = splitter(all);
  const pages = all
    .map((page) => ({ ...page, split: splitOf(page) }))
    .filter(({ id }) => ids?.some((start) => id.startsWith(start)) ?? true);
  if (pages.length === 0) throw new Error(`Found no ${ids ? 'such ' : ''}saved pages in ${folder}.`);
  return pages;
}

/** The page's bytes: UTF-8 HTML, or a snapshot. */
export function contentOf({ file }: SavedPage): Buffer {
  return file.endsWith('.gz') ? gunzipSync(readFileSync(file)) : readFileSync(file);
}

// changedetection.io keeps everything in url-watches.json, or in newer versions a watch.json or tag.json in each id's folder.
import { strFromU8, type Unzipped } from 'fflate';
import * as z from 'zod';
import { limitRows, type Sheet } from '../sheet';
import { parseJson } from './json';

export const CHANGEDETECTION_FILES = /(?:^|\/)(?:url-watches|changedetection|watch|tag)\.json$/;
/** Before an address, it asks for the page's markup to be compared. */
export const SOURCE_PREFIX = /^source:/;

const textSchema = z.string().catch('');
const watchSchema = z.object({
  url: textSchema,
  title: textSchema,
  page_title: textSchema,
  /** Ids. Old versions have names in `tag`, with commas between them. */
  tags: z.array(z.string()).catch([]),
  tag: textSchema,
  paused: z.boolean().catch(false),
});
const tagSchema = z.object({ title: textSchema });
const byIdSchema = z.record(z.string(), z.unknown());
const indexSchema = z.object({ watching: byIdSchema });
const settingsSchema = z.object({ settings: z.object({ application: z.object({ tags: byIdSchema }) }) });

type ById = z.infer<typeof byIdSchema>;

function tagsIn(json: unknown): ById {
  return settingsSchema.safeParse(json).data?.settings.application.tags ?? {};
}

function sheetOf(watches: ById, tags: ById): Sheet {
  limitRows(Object.keys(watches).length);
  const rows = Object.values(watches).map((item, index) => {
    const watch = watchSchema.safeParse(item).data ?? watchSchema.parse({});
    const names = watch.tags.flatMap((id) => tagSchema.safeParse(tags[id]).data?.title || []);
    const url = watch.url.replace(SOURCE_PREFIX, '');
    const cells = [url, watch.title || watch.page_title, names.join(',') || watch.tag, watch.paused ? 'yes' : ''];
    return { number: index + 1, cells: cells.map((cell) => cell.trim()) };
  });
  return { headings: ['URL', 'Title', 'Tags', 'Paused'], rows };
}

/** Reads url-watches.json. Null for any other JSON. */
export function readWatchIndex(json: unknown): Sheet | null {
  const index = indexSchema.safeParse(json).data;
  return index ? sheetOf(index.watching, tagsIn(json)) : null;
}

/** Reads the files of a backup ZIP. Null where it holds no watches. */
export function readWatchArchive(files: Unzipped): Sheet | null {
  const named = (name: string): [path: string, bytes: Uint8Array][] =>
    Object.entries(files).filter(([path]) => path.split('/').at(-1) === `${name}.json`);
  // An upgraded installation still packs its old index, which is out of date.
  if (named('watch').length === 0) {
    const index = named('url-watches')[0]?.[1];
    return index ? readWatchIndex(parseJson(strFromU8(index))) : null;
  }

  const damaged: string[] = [];
  const byFolder = (name: string): ById =>
    Object.fromEntries(
      named(name).flatMap(([path, bytes]) => {
        try {
          return [[path.split('/').at(-2), JSON.parse(strFromU8(bytes))]];
        } catch {
          damaged.push(path);
          return [];
        }
      }),
    );
  const [settings] = Object.values(byFolder('changedetection'));
  const sheet = sheetOf(byFolder('watch'), { ...tagsIn(settings), ...byFolder('tag') });
  return damaged[0] ? { ...sheet, notice: ['importDamagedParts', damaged.length, damaged[0]] } : sheet;
}

// changedetection.io keeps everything in url-watches.json, or in newer versions a watch.json or tag.json in each id's folder.
import { strFromU8, type Unzipped } from 'fflate';
import { z } from 'zod';
import { limitRows, type Sheet } from '../sheet';
import { parseJson } from './json';

export const CHANGEDETECTION_FILES = /(?:^|\/)(?:url-watches|changedetection|watch|tag)\.json$/;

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
    // "source:" asks it to compare a page's markup.
    const url = watch.url.replace(/^source:/, '');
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
  const named = (name: string): [folder: string, json: unknown][] =>
    Object.entries(files).flatMap(([path, bytes]) => {
      const [file, folder = ''] = path.split('/').reverse();
      return file === `${name}.json` ? [[folder, parseJson(strFromU8(bytes))]] : [];
    });
  const watches = named('watch');
  // An upgraded installation still packs its old index, which is out of date.
  if (watches.length === 0) return readWatchIndex(named('url-watches')[0]?.[1]);
  const tags = { ...tagsIn(named('changedetection')[0]?.[1]), ...Object.fromEntries(named('tag')) };
  return sheetOf(Object.fromEntries(watches), tags);
}

import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { runCommand, userPath } from './command';
import { CORPUS, type SavedPage, savedPages } from './corpus/folder';
import { visitPages } from './corpus/load';
import { formatFigure } from './evaluate/figure';
import { brokenFloors } from './evaluate/floors';
import floors from './evaluate/floors.json';
import { priceStringsReport } from './evaluate/price-strings';
import type { Options, Report, Section } from './evaluate/section';
import { SECTIONS } from './evaluate/sections';
import { FORMATS, type Format } from './model/format-names';

const NAMES = ['strings', ...SECTIONS.map(({ name }) => name)];

const USAGE = `npm run evaluate -- [FOLDER] [options]

  --only a,b          Sections: ${NAMES.join(', ')}
  --ids a,b           Pages whose id starts with one of these
  --split NAME        Only the development or the test split
  --strip             Remove all structured data first
  --structured-only   Use nothing but the structured data
  --base-url URL      Also try a model, named by --model, with the key in MODEL_API_KEY
  --format NAME       Give the model only one of: ${Object.keys(FORMATS).join(', ')}
  --check             Fail if a figure of the whole corpus is below its floor`;

async function runSections(sections: Section[], pages: SavedPage[], options: Options): Promise<[string, Report][]> {
  const takers = (page: SavedPage): Section[] => sections.filter((section) => section.takes(page, options));
  const taken = pages.filter((page) => takers(page).length > 0);
  if (taken.length === 0) return [];
  const visits = await visitPages(taken, async (tab, page) => {
    const results = [];
    for (const section of takers(page)) {
      results.push({ section, page, result: await section.measure(tab, page, options) });
    }
    return results;
  });
  const reports: [string, Report][] = [];
  for (const section of sections) {
    const measured = visits.flat().filter((visit) => visit.section === section);
    const [developed, tested] = ['development', 'test'].map((split) =>
      measured.filter(({ page }) => page.split === split),
    );
    if (developed?.length) reports.push([section.name, await section.report(developed, options)]);
    if (tested?.length)
      reports.push([`${section.name}, test split`, { ...(await section.report(tested, options)), misses: [] }]);
  }
  return reports;
}

function print(name: string, { figures, misses, notes = [] }: Report): void {
  console.log([`\n== ${name}`, ...figures.map((figure) => formatFigure(figure)), ...notes].join('\n'));
  if (misses.length > 0) console.log([`\nMisses (${misses.length})`, ...misses].join('\n  '));
}

runCommand(async () => {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean', default: false }] as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      only: text,
      ids: text,
      split: text,
      strip: flag,
      'structured-only': flag,
      'base-url': text,
      model: text,
      format: text,
      check: flag,
      help: flag,
    },
  });
  if (values.help) return console.log(USAGE);
  const only = values.only?.split(',') ?? NAMES;
  if (only.some((name) => !NAMES.includes(name)) || positionals.length > 1) throw new Error(USAGE);
  const folder = positionals[0] ? userPath(positionals[0]) : CORPUS;
  if (values.check && !positionals[0] && !existsSync(folder))
    return console.log(`No corpus at ${folder}: floors not checked.`);

  const format = (values.format ?? null) as Format | null;
  if (format && !Object.hasOwn(FORMATS, format)) throw new Error(USAGE);
  const baseUrl = values['base-url'];
  const model = baseUrl ? { baseUrl, name: values.model ?? '', apiKey: process.env.MODEL_API_KEY ?? '' } : null;
  const options = { folder, strip: values.strip, structuredOnly: values['structured-only'], model, format };
  const sections = SECTIONS.filter(({ name }) => only.includes(name));
  const pages = savedPages(folder, values.ids?.split(',')).filter(({ split }) => split === (values.split ?? split));
  const reports = new Map(await runSections(sections, pages, options));
  const strings = only.includes('strings') && !values.ids && priceStringsReport(folder);
  if (strings) reports.set('strings', strings);
  if (reports.size === 0) throw new Error(`Nothing in ${folder} has labels that these sections score.`);

  console.log('Each figure is followed by its 95% bootstrap interval and its counts.');
  for (const [name, report] of reports) print(name, report);
  if (!values.check) return;
  const broken = brokenFloors(reports, floors);
  if (broken.length > 0) throw new Error(`\n${broken.join('\n')}`);
  console.log('\nEvery figure is at or above its floor.');
});

// What a workbook says of its cells beside their values, which the library does not give. By ECMA-376.
import { strFromU8, type Unzipped } from 'fflate';

/** By a cell's name, such as "B2". */
export interface Marks {
  percentages: Set<string>;
  links: Map<string, string>;
}

type Element = Record<string, string | undefined>;

const BUILT_IN_PERCENT_FORMATS = ['9', '10'];
/** A format's quoted or escaped sign is only shown. It does not multiply by 100. */
const LITERAL = /"[^"]*"|[\\_*]./g;
const LINK_FORMULA = /^\s*HYPERLINK\(\s*"([^"]+)"\s*[,)]/i;
const ATTRIBUTE = /\s(?:\w+:)?(\w+)=(?:"([^"]*)"|'([^']*)')/g;
const ENTITIES: Element = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function unescaped(text: string): string {
  return text.replace(/&(?:#(x[\da-f]+|\d+)|(\w+));/gi, (whole, code, name) =>
    code ? String.fromCharCode(Number(`0${code}`)) : (ENTITIES[name] ?? whole),
  );
}

/** The attributes of each element with one of these names, its name as `$name`, and the text that it starts with as `$text`. */
function* elements(xml: string, names: string): Generator<Element> {
  for (const [, $name, attributes = '', text = ''] of xml.matchAll(
    new RegExp(`<(?:\\w+:)?(${names})(?=[\\s/>])([^<>]*)>([^<]*)`, 'g'),
  )) {
    const element: Element = { $name, $text: unescaped(text) };
    for (const [, key = '', double, single = ''] of attributes.matchAll(ATTRIBUTE))
      element[key] = unescaped(double ?? single);
    yield element;
  }
}

function textAt(files: Unzipped, path: string): string {
  return strFromU8(files[path] ?? new Uint8Array());
}

/** What the ids in a file stand for. */
function relationsOf(files: Unzipped, path: string): Map<string | undefined, string | undefined> {
  const xml = textAt(files, path.replace(/[^/]+$/, '_rels/$&.rels'));
  return new Map([...elements(xml, 'Relationship')].map(({ Id, Target }) => [Id, Target]));
}

/** For each cell style, whether it shows a number as a percentage. */
function percentStyles(xml: string): boolean[] {
  const own = [...elements(xml, 'numFmt')].filter(({ formatCode }) => formatCode?.replace(LITERAL, '').includes('%'));
  const formats = new Set([...BUILT_IN_PERCENT_FORMATS, ...own.map(({ numFmtId }) => numFmtId)]);
  const styles = xml.slice(xml.indexOf('cellXfs'), xml.lastIndexOf('cellXfs'));
  return [...elements(styles, 'xf')].map(({ numFmtId = '0' }) => formats.has(numFmtId));
}

function marksAt(files: Unzipped, path: string, isPercent: boolean[]): Marks {
  const marks: Marks = { percentages: new Set(), links: new Map() };
  const targets = relationsOf(files, path);
  let cell = '';
  for (const { $name, $text = '', r = '', s = 0, ref = '', id, location } of elements(
    textAt(files, path),
    'c|f|hyperlink',
  )) {
    if ($name === 'c') {
      cell = r;
      if (isPercent[Number(s)]) marks.percentages.add(cell);
    } else if ($name === 'f') {
      const link = LINK_FORMULA.exec($text)?.[1];
      if (link) marks.links.set(cell, link);
    } else if (targets.get(id)) {
      marks.links.set(ref.replace(/:.*/, ''), targets.get(id) + (location ? `#${location}` : ''));
    }
  }
  return marks;
}

/** Each sheet's marks, by its name. */
export function readMarks(files: Unzipped): Map<string | undefined, Marks> {
  const paths = relationsOf(files, 'xl/workbook.xml');
  const isPercent = percentStyles(textAt(files, 'xl/styles.xml'));
  return new Map(
    [...elements(textAt(files, 'xl/workbook.xml'), 'sheet')].map(({ name, id }) => {
      const path = paths.get(id) ?? '';
      return [name, marksAt(files, path.startsWith('/') ? path.slice(1) : `xl/${path}`, isPercent)];
    }),
  );
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Reading } from '@/lib/domain/reading';
import { type Money, sameMoney } from '@/lib/money/money';
import { loadModule } from '@/scripts/browser/module';
import { builtExtension } from '@/scripts/build';
import type * as predictor from '@/scripts/corpus/predictor';
import { rate } from './figure';
import type { Section } from './section';

interface Shipped {
  agreesWithSource: boolean;
  /** Null where a glance gives no price. */
  isGlanceFinal: boolean | null;
}

const ANSWERS = 'JSON.stringify({ glanced: pricemark.reader.glance({}), reading: pricemark.reader.read({}) })';

let reader: string | undefined;

/** The other sections run the reader's source. The build renames its properties, which must change no reading. */
export const shipped: Section<Shipped> = {
  name: 'shipped',
  takes: (_page, { strip, structuredOnly }) => !strip && !structuredOnly,
  async measure(tab) {
    reader ??= readFileSync(join(builtExtension(), 'reader.js'), 'utf8');
    const source = await loadModule<typeof predictor>(tab, 'scripts/corpus/predictor.ts');
    const built: { glanced: Money | null; reading: Reading } = JSON.parse(
      (await tab.evaluate(`${reader};\n${ANSWERS}`)) as string,
    );
    const { sure, price } = built.reading;
    return {
      agreesWithSource: isDeepStrictEqual(built, JSON.parse(await source.answersAsJson())),
      isGlanceFinal: built.glanced && sure && !price?.isRange && sameMoney(price?.value ?? null, built.glanced),
    };
  },
  report: (rows) => ({
    figures: [
      rate(
        'built reader agrees with its source',
        rows.map(({ result }) => result.agreesWithSource),
      ),
      rate(
        'the whole reading bears out a glance',
        rows.flatMap(({ result }) => result.isGlanceFinal ?? []),
      ),
    ],
    misses: rows.flatMap(({ page, result }) => [
      ...(result.agreesWithSource ? [] : [`build ${page.id}`]),
      ...(result.isGlanceFinal === false ? [`glance ${page.id}`] : []),
    ]),
  }),
};

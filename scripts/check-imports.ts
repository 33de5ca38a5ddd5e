// Runs dependency-cruiser through its API, since its command refuses Node 20.
import { cruise, type IRegularForbiddenRuleType as Rule } from 'dependency-cruiser';
import { ROOT } from './browser/module';

/** The folders of lib/, lowest first. Each may import only those before it. */
const LAYERS = [
  'core',
  'extract',
  'browser',
  'storage',
  'learning',
  'llm',
  'alerts',
  'comparison',
  'tracking',
  'browsing',
  'import-export',
];
const VIEWS = ['popup', 'dashboard', 'picker', 'chip'];

const forbid = (name: string, from: Rule['from'], to: Rule['to']): Rule => ({ name, severity: 'error', from, to });
const onlyImporter = (library: string, folder: string): Rule =>
  forbid(`${library}-only-in-${folder}`, { pathNot: `^lib/${folder}/` }, { path: `node_modules/${library}/` });

const forbidden = [
  ...LAYERS.map((layer, index) =>
    forbid(
      `${layer}-imports-downwards`,
      { path: `^lib/${layer}/` },
      { path: '^(lib|components|entrypoints)/', pathNot: `^lib/(${LAYERS.slice(0, index + 1).join('|')})/` },
    ),
  ),
  forbid('lib-has-only-layers', {}, { path: '^lib/', pathNot: `^lib/(${LAYERS.join('|')})/` }),
  forbid(
    'views-share-through-shared',
    { path: '^components/([^/]+)/' },
    { path: `^components/(${VIEWS.join('|')})/`, pathNot: '^components/$1/' },
  ),
  forbid('entrypoints-only-wire', { path: '^components/' }, { path: '^entrypoints/' }),
  forbid('extract-is-pure', { path: '^lib/(core|extract)/' }, { path: 'node_modules/(wxt|@wxt-dev)/' }),
  forbid('resolvable', {}, { couldNotResolve: true, path: '^[@.]/', pathNot: '\\?inline$|\\.wxt/' }),
  onlyImporter('dexie', 'storage'),
  onlyImporter('openai', 'llm'),
];

const { output, exitCode } = await cruise(
  ['components', 'entrypoints', 'lib'],
  { validate: true, ruleSet: { forbidden }, parser: 'swc', doNotFollow: 'node_modules', outputType: 'err' },
  { alias: { '@': ROOT }, exportsFields: ['exports'], conditionNames: ['import', 'default'] },
);
console.log(output);
process.exitCode = exitCode;

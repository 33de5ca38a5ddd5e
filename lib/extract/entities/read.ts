import type { Item } from '../sources/schema-org/item';
import { walkMarkup } from '../sources/schema-org/walk';
import type { Entity, Field, Value } from './entity';
import { type FieldDescription, KINDS, type Kind } from './kinds';
import { FORMS } from './values';

const MOST_OF_A_KIND = 200;
const MOST_VALUES = 100;
/** Two things of one name are different things where they differ in one of these fields. */
const IDENTIFYING = ['Starts', 'Place', 'Address', 'Employer', 'Text'];
/** Things under these properties are shown as a field of their owner. */
const PARTS = ['location', 'joblocation', 'hiringorganization', 'organizer', 'performer'];

function valuesOf(item: Item, { from, form = 'line' }: FieldDescription): Value[] {
  for (const path of from) {
    const given = path
      .split('.')
      .reduce((items, property) => items.flatMap((each) => each.all(property)).slice(0, MOST_VALUES), [item]);
    const values = given.flatMap((value): Value[] => FORMS[form](value)).slice(0, MOST_VALUES);
    if (values.length > 0) return values;
  }
  return [];
}

function distinct<T>(values: T[]): T[] {
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}

function fieldOf(item: Item, key: string, description: FieldDescription): Field {
  const { layout, isSingle } = description;
  const values = valuesOf(item, description);
  // A recipe may well call for salt twice.
  const mayRepeat = layout === 'bullets' || layout === 'steps';
  return { key, layout, values: isSingle ? values.slice(-1) : mayRepeat ? values : distinct(values) };
}

function entityOf(item: Item, { kind, name, fields: described, needs }: Kind): Entity | null {
  const [title] = valuesOf(item, { from: name });
  if (title?.form !== 'text') return null;
  const fields = Object.entries(described)
    .map(([key, description]) => fieldOf(item, key, description))
    .filter(({ values }) => values.length > 0);
  return fields.some(({ key }) => needs?.includes(key) ?? true) ? { kind, name: title.text, fields } : null;
}

/** Pages publish one thing several times, in several syntaxes. */
function repeats(entity: Entity, other: Entity): boolean {
  const facts = (each: Entity): Map<string, string> =>
    new Map(
      each.fields
        .filter(({ key }) => IDENTIFYING.includes(key))
        .map(({ key, values }) => [key, JSON.stringify(values)]),
    );
  if (entity.name !== other.name) return false;
  const known = facts(other);
  return [...facts(entity)].every(([key, fact]) => (known.get(key) ?? fact) === fact);
}

/** The recipes, events, jobs, articles, reviews and businesses in a document's structured data. */
export function readEntities(document: Document): Entity[] {
  const found = new Map(KINDS.map((kind): [Kind, Entity[]] => [kind, []]));
  for (const { item, via } of walkMarkup(document, ['review', 'reviews'])) {
    const kind = KINDS.find(({ types }) => item.types.some((type) => types.test(type)));
    const entities = kind && found.get(kind);
    if (!kind || !entities || entities.length === MOST_OF_A_KIND || PARTS.includes(via)) continue;
    const entity = entityOf(item, kind);
    if (!entity) continue;
    const twin = entities.find((other) => repeats(entity, other));
    if (!twin) entities.push(entity);
    else if (entity.fields.length > twin.fields.length) twin.fields = entity.fields;
  }
  return [...found.values()].flat();
}

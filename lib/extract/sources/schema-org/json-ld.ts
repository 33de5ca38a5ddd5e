import { type Item, localName, typeName } from './item';
import { isObject, type JsonObject, parseJson } from './json';
import { parseLoosely } from './loose-json';

const ADDRESS_PROPERTIES = ['@id', 'url', 'mainEntityOfPage', 'item'];
const DEEPEST_ARRAY = 3;
/** Repair is far slower than parsing, so a longer block must be valid as it stands. */
const LONGEST_REPAIR = 500_000;

/** The blocks of one page, in which a reference may point from any block to any other. */
class Graph {
  #definitions?: Map<string, JsonObject>;
  readonly #members = new Map<JsonObject, Map<string, unknown>>();

  constructor(readonly blocks: unknown[]) {}

  /** The fullest object with an id. Objects are not merged, since shops give one id to all of their offers. */
  definitionOf(id: string): JsonObject | undefined {
    this.#definitions ??= indexById(this.blocks);
    return this.#definitions.get(id);
  }

  /** An object's members by their bare names in lower case. */
  membersOf(object: JsonObject): Map<string, unknown> {
    let members = this.#members.get(object);
    if (!members) {
      members = new Map();
      for (const key in object) members.set((key.includes(':') ? localName(key) : key).toLowerCase(), object[key]);
      this.#members.set(object, members);
    }
    return members;
  }
}

function indexById(blocks: unknown[]): Map<string, JsonObject> {
  const definitions = new Map<string, JsonObject>();
  const sizes = new Map<string, number>();
  const queue = [...blocks];
  for (const value of queue) {
    if (typeof value !== 'object' || !value) continue;
    const members = Object.values(value);
    const id = (value as JsonObject)['@id'];
    if (typeof id === 'string' && members.length > (sizes.get(id) ?? 0)) {
      definitions.set(id, value as JsonObject);
      sizes.set(id, members.length);
    }
    for (const member of members) if (typeof member === 'object') queue.push(member);
  }
  return definitions;
}

function referenceIn(value: unknown, property: string): unknown {
  if (typeof value === 'string') {
    const looksLikeId = (value.includes('#') || value.startsWith('_:')) && !value.includes(' ');
    return looksLikeId && !ADDRESS_PROPERTIES.includes(property) ? value : undefined;
  }
  if (!isObject(value) || !value['@id']) return undefined;
  for (const key in value) if (key !== '@id' && key !== '@type') return undefined;
  return value['@id'];
}

function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.flat(DEEPEST_ARRAY);
  return value === undefined || value === null ? [] : [value];
}

class JsonItem implements Item {
  readonly source = 'json-ld';
  readonly element = null;
  readonly isDisplayText = false;
  readonly identity: JsonObject | null = null;
  readonly types: string[] = [];
  readonly text: string = '';
  readonly path: string;
  readonly #graph: Graph;
  #properties?: Map<string, Item[]>;

  constructor(graph: Graph, value: unknown, path?: string) {
    const plain = isObject(value) ? value['@value'] : value;
    if (typeof plain === 'string' || typeof plain === 'number' || typeof plain === 'boolean') {
      this.text = String(plain).trim();
    } else if (isObject(value)) {
      this.identity = value;
      this.types = listOf(value['@type'] ?? value.type).flatMap((type) =>
        typeof type === 'string' ? typeName(type) : [],
      );
    }
    this.#graph = graph;
    this.path = path ?? this.types[0] ?? 'Thing';
  }

  links(): string[] {
    const object = this.identity ?? {};
    return Object.keys(object)
      .filter((key) => typeof object[key] === 'object' && key !== '@type' && key !== '@context' && key !== '@graph')
      .map(localName);
  }

  all(property: string): Item[] {
    const graph = this.#graph;
    const member = this.identity && graph.membersOf(this.identity).get(property.toLowerCase());
    if (member === undefined || member === null) return [];
    this.#properties ??= new Map();
    const items =
      this.#properties.get(property) ??
      listOf(isObject(member) ? (member['@list'] ?? member['@set'] ?? member) : member).map((value) => {
        const id = referenceIn(value, property);
        const definition = typeof id === 'string' ? graph.definitionOf(id) : undefined;
        return new JsonItem(graph, definition ?? value, `${this.path}.${property}`);
      });
    this.#properties.set(property, items);
    return items;
  }
}

function parseBlock(block: string): unknown {
  const valid = parseJson(block);
  if (valid !== undefined || block.length > LONGEST_REPAIR) return valid;
  // Some templates escape the whole block as if it were HTML.
  const text = (block.includes('"') ? block : block.replace(/&(?:quot|#0?34);/g, '"')).replace('<![CDATA[', '');
  const values: unknown[] = [];
  for (let position = 0; position < text.length; ) {
    const { value, end } = parseLoosely(text, position);
    values.push(value);
    position = end;
  }
  return values;
}

/** The top-level things of a document's JSON-LD, with arrays and `@graph` opened. */
export function jsonLdItems(document: Document): Item[] {
  const scripts = document.querySelectorAll('script[type*="ld+json" i]');
  const graph = new Graph(Array.from(scripts, (script) => parseBlock(script.textContent ?? '')));
  const objects = listOf(graph.blocks).filter(isObject);
  for (const object of objects) {
    for (const member of listOf(object['@graph'])) if (isObject(member)) objects.push(member);
  }
  return objects.map((object) => new JsonItem(graph, object));
}

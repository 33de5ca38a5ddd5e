import type { Source } from '@/lib/core/values';
import { textOf } from '@/lib/extract/dom/text';
import { type Item, localName, typeName } from './item';

/** Microdata and RDFa are the same idea under different attribute names. */
interface Syntax {
  source: Source;
  /** Selects the elements that start a thing. */
  scope: string;
  type: string;
  property: string;
  /** Selects the elements that hold a property. */
  holder: string;
}

export const MICRODATA: Syntax = {
  source: 'microdata',
  scope: '[itemscope],[itemtype]',
  type: 'itemtype',
  property: 'itemprop',
  holder: '[itemprop]',
};

export const RDFA: Syntax = {
  source: 'rdfa',
  scope: '[typeof]',
  type: 'typeof',
  property: 'property',
  holder: '[typeof] [property],[typeof] [rel]:not([rel^=no])',
};

/** Properties whose value is a link's target. For any other, such as a linked name, it is the link's text. */
const LINKING = /(?:url|image|photo|logo|availability|condition|type|item|status|mode|week)$/;

type Properties = Map<string, Element[]>;

class Scopes {
  /** Under null are the properties that stand outside any scope. */
  readonly properties = new Map<Element | null, Properties>();
  readonly owned = new Set<Element>();

  constructor(readonly syntax: Syntax) {}

  add(scope: Element | null, element: Element, property = element.getAttribute(this.syntax.property)): void {
    const names = property ?? element.getAttribute('rel') ?? '';
    // RDFa's `rel` may stand on a wrapper of the thing that it means.
    const isWrapper = property === null && !element.matches(this.syntax.scope);
    const holder = (isWrapper && element.querySelector(this.syntax.scope)) || element;
    const properties: Properties = this.properties.get(scope) ?? new Map();
    this.properties.set(scope, properties);
    for (const term of names.split(' ')) {
      // Open Graph shares RDFa's attribute, and has its own reader.
      if (!term || term.startsWith('og:')) continue;
      const name = localName(term).toLowerCase();
      const holders = properties.get(name);
      if (holders) holders.push(holder);
      else properties.set(name, [holder]);
      if (scope) this.owned.add(holder);
    }
  }

  /** Adds the properties that a scope borrows from elsewhere in the page. */
  addReferences(scope: Element): void {
    const { holder, scope: scopeSelector } = this.syntax;
    for (const id of new Set(scope.getAttribute('itemref')?.split(' '))) {
      const target = scope.ownerDocument.getElementById(id);
      if (!target || target.contains(scope)) continue;
      const outerScope = target.parentElement?.closest(scopeSelector);
      for (const element of [target, ...target.querySelectorAll(holder)]) {
        if (element.matches(holder) && element.parentElement?.closest(scopeSelector) === outerScope)
          this.add(scope, element);
      }
    }
  }
}

class ElementItem implements Item {
  readonly source: Source;
  readonly types: string[];
  readonly identity: object | null;
  readonly path: string;
  readonly #scopes: Scopes;
  #text?: string;

  /** Without an element, it is the thing that the properties outside any scope describe. */
  constructor(
    scopes: Scopes,
    readonly element: Element | null,
    path?: string,
  ) {
    const { source, scope, type } = scopes.syntax;
    this.#scopes = scopes;
    this.source = source;
    this.identity = element ? (element.matches(scope) ? element : null) : scopes;
    this.types = element?.getAttribute(type)?.trim().split(/\s+/).map(typeName) ?? [];
    this.path = path ?? (this.types[0] || 'Thing');
  }

  get text(): string {
    this.#text ??= this.#machineText() ?? (this.element ? textOf(this.element) : '');
    return this.#text;
  }

  get isDisplayText(): boolean {
    return this.#machineText() === undefined;
  }

  #machineText(): string | undefined {
    const linking = LINKING.test(this.path.toLowerCase()) ? ['href', 'resource', 'data-src', 'src'] : [];
    for (const attribute of ['content', 'datetime', ...linking, 'value']) {
      const text = this.element?.getAttribute(attribute)?.trim();
      if (text) return text;
    }
    return undefined;
  }

  links(): string[] {
    return this.element ? [...(this.#scopes.properties.get(this.element)?.keys() ?? [])] : [];
  }

  all(property: string): Item[] {
    const scopes = this.#scopes;
    const holders = scopes.properties.get(this.element)?.get(property.toLowerCase()) ?? [];
    return holders.map((holder) => new ElementItem(scopes, holder, `${this.path}.${property}`));
  }
}

const MOST_BORROWING_SCOPES = 20;

/** The top-level things that a document marks up in one syntax. */
export function attributeItems(document: Document, syntax: Syntax): Item[] {
  const elements = [...document.querySelectorAll(syntax.scope)];
  if (elements.length === 0 && syntax === RDFA) return [];
  const scopes = new Scopes(syntax);
  for (const holder of document.querySelectorAll(syntax.holder)) {
    scopes.add(holder.parentElement?.closest(syntax.scope) ?? null, holder);
  }
  // Shops often forget to say that the offer inside a product is that product's.
  for (const offer of elements.filter((element) => element.getAttribute(syntax.type)?.endsWith('Offer'))) {
    const scope = scopes.owned.has(offer) ? null : offer.parentElement?.closest(syntax.scope);
    if (scope?.getAttribute(syntax.type)?.endsWith('Product')) scopes.add(scope, offer, 'offers');
  }
  const borrowing = elements.filter((scope) => scope.hasAttribute('itemref'));
  for (const scope of borrowing.slice(0, MOST_BORROWING_SCOPES)) scopes.addReferences(scope);
  const roots = elements.filter((element) => !scopes.owned.has(element));
  return [...roots, ...(scopes.properties.has(null) ? [null] : [])].map((root) => new ElementItem(scopes, root));
}

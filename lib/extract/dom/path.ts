const INNER = '#inner';

/** The element that shows a shadow tree, or a frame of the page's own site. */
export function hostOf(root: Node | null): Element | null {
  if (!root || root === globalThis.document) return null;
  return (root as ShadowRoot).host ?? (root as Document).defaultView?.frameElement ?? null;
}

/** What an element shows in place of its children: its shadow tree, or the body of a frame that may be read. */
export function innerRootOf(element: Element, tag = element.localName): Element | ShadowRoot | null {
  return tag === 'iframe' ? ((element as HTMLIFrameElement).contentDocument?.body ?? null) : element.shadowRoot;
}

/** The parent element, or the host for the top of a shadow tree or a frame. */
export function parentOf(node: Node): Element | null {
  return node.parentElement ?? hostOf(node.parentNode);
}

/** An element's place, such as "/body[1]/main[1]/div[2]". Steps count same-tag siblings from 1. */
export function pathOf(element: Element): string {
  let path = '';
  for (let step = element, parent = parentOf(step); parent; step = parent, parent = parentOf(step)) {
    const tag = step.localName;
    let position = 1;
    for (let sibling = step.previousElementSibling; sibling; sibling = sibling.previousElementSibling) {
      if (sibling.localName === tag) position++;
    }
    path = `${step.parentElement ? '' : `/${INNER}`}/${tag}[${position}]${path}`;
  }
  return path;
}

export function elementAt(document: Document, path: string): Element | null {
  let current: ParentNode | null = document.documentElement;
  for (const step of path.split('/').slice(1)) {
    if (!current) return null;
    current =
      step === INNER
        ? ((innerRootOf(current as Element)?.getRootNode() as ParentNode | undefined) ?? null)
        : childAt(current, step);
  }
  return path.endsWith(']') ? (current as Element | null) : null;
}

function childAt(parent: ParentNode, step: string): Element | null {
  const [tag, position] = step.split('[');
  let remaining = Number.parseInt(position ?? '', 10);
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
    if (child.localName === tag && --remaining === 0) return child;
  }
  return null;
}

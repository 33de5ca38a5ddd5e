const SHADOW = '#shadow';

/** The parent element, or the host for the top of a shadow tree. */
export function parentOf(node: Node): Element | null {
  return node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host ?? null;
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
    path = `${step.parentElement ? '' : `/${SHADOW}`}/${tag}[${position}]${path}`;
  }
  return path;
}

export function elementAt(document: Document, path: string): Element | null {
  let current: Element | ShadowRoot | null = document.documentElement;
  for (const step of path.split('/').slice(1)) {
    if (!current) return null;
    current = step === SHADOW ? (current as Element).shadowRoot : childAt(current, step);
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

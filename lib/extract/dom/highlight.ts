import { elementAt } from './path';

const RING = { outline: '3px solid #f59e0b', outlineOffset: '3px', backgroundColor: '#f59e0b33' };
const DURATION_MS = 4000;
const ID = 'pricemark';

/** Rings elements for a few seconds and scrolls to the first. An animation does it, so the page's DOM is left as it was. */
export function highlight(elements: Element[]): void {
  for (const animation of elements[0]?.ownerDocument.getAnimations() ?? []) if (animation.id === ID) animation.cancel();
  elements[0]?.scrollIntoView({ block: 'center', behavior: 'smooth' });
  for (const element of elements) {
    element.animate(
      [RING, { ...RING, offset: 0.85 }, { ...RING, outline: '3px solid #0000', backgroundColor: '#0000' }],
      { id: ID, duration: DURATION_MS },
    );
  }
}

export type HighlighterApi = {
  /** Highlights the element at a path, if it is still on the page. */
  show(path: string): void;
};

export function highlighterApi(document: Document): HighlighterApi {
  return {
    show(path) {
      const element = elementAt(document, path);
      if (element) highlight([element]);
    },
  };
}

import type { ReadHints } from '@/lib/domain/hints';
import type { Reading, Refusal } from '@/lib/domain/reading';
import type { Money } from '@/lib/money/money';
import { highlight } from '@/lib/page/highlight';
import { elementAt } from '@/lib/page/path';
import { glance } from './glance';
import { readDocument } from './read';

export type ReaderApi = {
  /** The price that `read` will give as sure, where that is plain at once. */
  glance(hints: ReadHints): Money | null;
  read(hints: ReadHints): Reading | Refusal;
  /** Highlights the elements at these paths. False where none is left on the page. */
  show(paths: string[]): boolean;
};

/** Without `url`, each reading takes the address that the document has at that moment. */
export function readerApi(document: Document, url?: string): ReaderApi {
  return {
    glance: (hints) => glance(document, url ?? document.URL, hints),
    read: (hints) => readDocument(document, url ?? document.URL, hints),
    show(paths) {
      const elements = paths.flatMap((path) => elementAt(document, path) ?? []);
      highlight(elements);
      return elements.length > 0;
    },
  };
}

import type { ReadHints } from '@/lib/domain/hints';
import type { Reading, Refusal } from '@/lib/domain/reading';
import type { Money } from '@/lib/money/money';
import { glance } from './glance';
import { readDocument } from './read';

export type ReaderApi = {
  /** The price that `read` is about to give as sure, where that is plain at once. */
  glance(hints: ReadHints): Money | null;
  read(hints: ReadHints): Reading | Refusal;
};

/** Without `url`, each reading takes the address that the document has at that moment. */
export function readerApi(document: Document, url?: string): ReaderApi {
  return {
    glance: (hints) => glance(document, url ?? document.URL, hints),
    read: (hints) => readDocument(document, url ?? document.URL, hints),
  };
}

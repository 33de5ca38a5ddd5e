import { openPage } from '@/lib/extract/dom/page';
import { outlineOf, type Scope } from './outline';
import type { OutlineLine } from './text';

export type OutlineApi = { outline(scope: Scope, about?: string): OutlineLine[] };

export function outlineApi(document: Document, url: string): OutlineApi {
  return { outline: (scope, about) => outlineOf(openPage(document, url), scope, about) };
}

// Runs in the page: bundle it with the corpus tools.

import type { Page } from '@/lib/extract/dom/page';
import { outlineOf, type Scope } from '@/lib/llm/outline/outline';
import { type OutlineLine, renderOutline } from '@/lib/llm/outline/text';
import { processHtmlContent } from '@/scripts/next-eval';
import type { Format } from './format-names';

export interface Inputs {
  texts: Record<Format, string>;
  /** The outline's lines, which give each id's path. In the other formats, a model answers with paths. */
  lines: OutlineLine[];
}

/** A page in NEXT-EVAL's three input formats, made by its own code, and as our outline. */
export function inputsOf(page: Page, scope: Scope): Inputs {
  const { html, textMap, textMapFlat } = processHtmlContent(page.document.documentElement.outerHTML);
  const lines = outlineOf(page, scope);
  return {
    texts: {
      'slim-html': html,
      'hierarchical-json': JSON.stringify(textMap, null, 2),
      'flat-json': JSON.stringify(textMapFlat, null, 2),
      outline: renderOutline(lines),
    },
    lines,
  };
}

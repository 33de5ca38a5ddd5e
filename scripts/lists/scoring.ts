// Runs in a corpus page.
import { elementAt, pathOf } from '@/lib/extract/dom/path';
import { calculateEvaluationMetrics, mapResponseToFullXpath, processHtmlContent } from '@/scripts/next-eval';
import { mdrLists } from './mdr';
import { type RecordScore, scoreRecords } from './metric';

export function baselineLists(): string[][][] {
  return mdrLists(document.body).map((records) => records.map((record) => record.map(pathOf)));
}

/** The text-bearing elements at and under some paths. Models also write "/html/body/div", which is read as meant. */
function expand(paths: string[]): Set<Element> {
  const bearers = new Set<Element>();
  for (const path of paths) {
    const root = elementAt(document, path.replace(/^\/html(?:\[1\])?/, '').replace(/\/[\w-]+(?=\/|$)/g, '$&[1]'));
    if (!root) continue;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text = walker.nextNode(); text; text = walker.nextNode()) {
      if (text.nodeValue?.trim() && !text.parentElement?.matches('script,style'))
        bearers.add(text.parentElement as Element);
    }
  }
  return bearers;
}

export function score(predicted: string[][], labelled: string[][]): RecordScore & { hallucinates: boolean } {
  const expanded = predicted.map(expand);
  return { ...scoreRecords(expanded, labelled.map(expand)), hallucinates: expanded.some(({ size }) => size === 0) };
}

/** For each labelled record, the index of the predicted one that shares its texts, or -1. */
export function counterparts(predicted: string[][], labelled: string[][]): number[] {
  const expanded = predicted.map(expand);
  return labelled.map(expand).map((label) => expanded.findIndex((record) => scoreRecords([record], [label]).f1 > 0.5));
}

/** The same F1 by NEXT-EVAL's own code, from slimming the page to matching the records. */
export function referenceF1(predicted: string[][], labelled: string[][]): number {
  const { textMapFlat } = processHtmlContent(document.documentElement.outerHTML);
  const expanded = (records: string[][]): string[][] => mapResponseToFullXpath(textMapFlat, records);
  return calculateEvaluationMetrics(expanded(predicted), expanded(labelled)).f1;
}

export function elementCount(): number {
  return document.getElementsByTagName('*').length;
}

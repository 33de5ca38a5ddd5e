import { browser } from 'wxt/browser';
import { inject } from '@/lib/browser/page-script';
import type { Knowledge } from '@/lib/core/knowledge';
import { shopOf } from '@/lib/core/offer';
import type { PageResult } from '@/lib/core/page-result';
import type { Reading } from '@/lib/core/reading';
import type { Lesson } from '@/lib/core/template';
import type { ReaderApi } from '@/lib/extract/api';
import { knowledgeFor } from '@/lib/storage/knowledge';
import { noteCheckedAnswers } from '@/lib/storage/model-records';
import { reviseTemplates } from '@/lib/storage/templates';
import { modelVerdicts } from './model-verdicts';
import { revise } from './revise';

/** A page that the worker can have read: a tab, or a fetched document. */
export interface ReadablePage {
  url: string;
  /** Nothing that a private window's page teaches is kept. */
  isPrivate: boolean;
  read(knowledge: Knowledge): Promise<PageResult>;
}

export async function pageInTab(tabId: number): Promise<ReadablePage> {
  const { url, incognito } = await browser.tabs.get(tabId);
  if (!url) throw new Error('The tab has moved on to another site.');
  return { url, isPrivate: incognito, read: (knowledge) => inject<ReaderApi>(tabId, 'reader')('read', knowledge) };
}

export async function learn(url: string, lesson: Lesson | null): Promise<void> {
  const shop = shopOf(url);
  if (!lesson) return;
  const before = await reviseTemplates(shop, (templates) => revise(templates, lesson, shop, Date.now()));
  await noteCheckedAnswers((since) => modelVerdicts(before, lesson, since));
}

/** Reads a page a second time, with a model's answer or the user's choice. Null where it then shows no product. */
export async function readAgain(page: ReadablePage, news: Knowledge): Promise<PageResult<Reading> | null> {
  const result = await page.read({ ...(await knowledgeFor(page.url)), ...news });
  const { reading, lesson } = result;
  if (reading.kind !== 'product') return null;
  if (!page.isPrivate) await learn(reading.url, lesson);
  return { ...result, reading };
}

import type { ModelProblem } from '@/lib/core/model';
import { DAY, localDay, MINUTE } from '@/lib/core/time';
import { db } from './database';
import { storedValue } from './value';

export interface Counts {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** Readings that a template answered in the model's place. */
  saved: number;
}

interface Usage {
  /** By local date, oldest first. */
  days: Record<string, Counts>;
  /** Questions about each shop that the user did not ask for, on one day. */
  unasked: { day: string; shops: Record<string, number> };
  /** What went wrong with the latest call, if anything. */
  problem: ModelProblem | null;
}

const NOTHING: Counts = { calls: 0, inputTokens: 0, outputTokens: 0, saved: 0 };
const DAYS_KEPT = 30;
const LONGEST_ANSWER = 5 * MINUTE;

const usage = storedValue<Usage>('usage', { days: {}, unasked: { day: '', shops: {} }, problem: null });

function sum(total: Counts, more: Partial<Counts>): Counts {
  return {
    calls: total.calls + (more.calls ?? 0),
    inputTokens: total.inputTokens + (more.inputTokens ?? 0),
    outputTokens: total.outputTokens + (more.outputTokens ?? 0),
    saved: total.saved + (more.saved ?? 0),
  };
}

function recent(days: Usage['days'], now: number): [string, Counts][] {
  const lastDropped = localDay(now - DAYS_KEPT * DAY);
  return Object.entries(days).filter(([day]) => day > lastDropped);
}

export async function countUsage(more: Partial<Counts>, now: number): Promise<void> {
  const day = localDay(now);
  await usage.update(({ days }) => ({
    days: { ...Object.fromEntries(recent(days, now)), [day]: sum(days[day] ?? NOTHING, more) },
  }));
}

/** Counts a call before it is made, unless today's cap is reached. */
export function reserveCall(cap: number, now: number): Promise<boolean> {
  return db.transaction('rw', db.values, async () => {
    const isAllowed = (await usageAt(now)).today.calls < cap;
    if (isAllowed) await countUsage({ calls: 1 }, now);
    return isAllowed;
  });
}

/** Counts an unasked question about a shop, unless there have been `limit` today. */
export function reserveQuestion(shop: string, limit: number, now: number): Promise<boolean> {
  const day = localDay(now);
  return db.transaction('rw', db.values, async () => {
    const { unasked } = await usage.get();
    const shops = unasked.day === day ? unasked.shops : {};
    const asked = shops[shop] ?? 0;
    if (asked < limit) await usage.update({ unasked: { day, shops: { ...shops, [shop]: asked + 1 } } });
    return asked < limit;
  });
}

/** A click is logged with its on-device reading. This gives it to the model, once the model's price has replaced that. */
export async function creditModel(shop: string, now: number): Promise<void> {
  const recentClicks = db.activity.where('at').above(now - LONGEST_ANSWER);
  const click = await recentClicks.filter((entry) => entry.via === 'click' && entry.shop === shop).last();
  if (click) await db.activity.update(click.id, { source: 'model' });
}

export async function noteProblem(problem: ModelProblem | null): Promise<void> {
  await usage.update({ problem });
}

export async function usageAt(now: number): Promise<{ today: Counts; month: Counts; problem: ModelProblem | null }> {
  const { days, problem } = await usage.get();
  const month = recent(days, now).reduce((total, [, counts]) => sum(total, counts), NOTHING);
  return { today: days[localDay(now)] ?? NOTHING, month, problem };
}

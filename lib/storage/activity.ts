import type { Activity } from '@/lib/core/activity';
import { atomically, db } from './database';

export const MAX_ACTIVITY = 2000;

/** Newest first. */
export async function listActivity(): Promise<Activity[]> {
  return (await db.activity.orderBy('at').toArray()).reverse();
}

export function logActivity(entry: Omit<Activity, 'id'>): Promise<void> {
  return atomically(async () => {
    await db.activity.add({ ...entry, id: crypto.randomUUID() });
    const excess = (await db.activity.count()) - MAX_ACTIVITY;
    if (excess > 0) await db.activity.orderBy('at').limit(excess).delete();
  });
}

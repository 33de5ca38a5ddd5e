import type { Alert } from '@/lib/core/alert';
import { db } from './database';

const MAX_ALERTS = 1000;

/** Newest first. */
export async function listAlerts(): Promise<Alert[]> {
  return (await db.alerts.orderBy('at').toArray()).reverse();
}

export async function getAlert(id: string): Promise<Alert | undefined> {
  return db.alerts.get(id);
}

export async function countUnseenAlerts(): Promise<number> {
  return (await db.alerts.toArray()).filter((alert) => !alert.seen).length;
}

function isOnItsWay(alert: Alert): boolean {
  return !(alert.notified || alert.seen) || alert.deliveries.some((delivery) => delivery.state === 'pending');
}

/** Past the cap the oldest alerts go, unless they have yet to reach the user. */
export async function addAlerts(alerts: Alert[]): Promise<void> {
  await db.alerts.bulkPut(alerts);
  const excess = (await db.alerts.count()) - MAX_ALERTS;
  if (excess <= 0) return;
  const oldest = await db.alerts.orderBy('at').limit(excess).toArray();
  await db.alerts.bulkDelete(oldest.filter((alert) => !isOnItsWay(alert)).map((alert) => alert.id));
}

/** Changes alerts as they are stored now. Those that have been removed stay removed. */
export async function updateAlerts(alerts: Alert[], change: (alert: Alert) => Partial<Alert>): Promise<void> {
  await db.alerts
    .where('id')
    .anyOf(alerts.map(({ id }) => id))
    .modify((alert) => {
      Object.assign(alert, change(alert));
    });
}

/** Marks one watch's alerts, or all. */
export async function markAlertsSeen(watchId?: string): Promise<void> {
  const alerts = watchId ? db.alerts.where({ watchId }) : db.alerts.toCollection();
  await alerts.filter((alert) => !alert.seen).modify({ seen: true });
}

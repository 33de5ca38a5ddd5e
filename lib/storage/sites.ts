import { db, type SitePace } from './database';

export async function paceOf(site: string): Promise<SitePace> {
  return (await db.sites.get(site)) ?? { site, nextAt: 0, retryAt: 0, failures: 0 };
}

export async function listPaces(): Promise<SitePace[]> {
  return db.sites.toArray();
}

export async function savePace(pace: SitePace): Promise<void> {
  await db.sites.put(pace);
}

/** Changes nothing where the site has been forgotten meanwhile. */
export async function updatePace(pace: SitePace): Promise<void> {
  await db.sites.update(pace.site, { ...pace });
}

export async function forgetPaces(sites: string[]): Promise<void> {
  await db.sites.bulkDelete(sites);
}

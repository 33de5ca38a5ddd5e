import type { KnownRow, Sighting } from '@/lib/core/list-watch/row';
import { isActionUrl, sitePattern } from '@/lib/core/offer';
import type { Fates } from './compare';

/** The status with which an address answers, or null where it does not. */
export type Probe = (url: string) => Promise<number | null>;

/** In one run. The others wait for the next. */
const MOST_ASKED = 5;

const isGone = (status: number): boolean => status === 404 || status === 410;

/**
 * Asks the own pages of rows that are missing from a list whose end is out of sight. A row whose page is there may
 * merely have moved past the page limit, and so may one whose page cannot be asked.
 */
export async function fatesOf(listUrl: string, missing: KnownRow[], listed: Sighting[], probe: Probe): Promise<Fates> {
  const mayAsk = (url: string | null): url is string =>
    url !== null && sitePattern(url) === sitePattern(listUrl) && !isActionUrl(url);
  const fates: Fates = new Map(missing.filter(({ url }) => !mayAsk(url)).map(({ id }) => [id, false]));
  for (const { id, url } of missing.filter((row) => !fates.has(row.id)).slice(0, MOST_ASKED)) {
    const status = await probe(url as string);
    if (status === null || (status >= 400 && !isGone(status))) break;
    fates.set(id, isGone(status));
  }
  if (![...fates.values()].includes(true)) return fates;
  // Some shops answer so for every row's address, as long as no script has drawn the page.
  const witness = listed.map(({ url }) => url).find(mayAsk);
  const status = witness ? await probe(witness) : null;
  return status !== null && status < 400 ? fates : new Map([...fates.keys()].map((id) => [id, false]));
}

import { isActionUrl } from '@/lib/core/offer';
import type { Watch } from '@/lib/core/watch';
import { failure } from '../finding';
import { examine, type Looker, type Verdict } from './method';

/** Where the page lists the option that a watch has only in words, looks again with that option chosen. */
function withNamedOptions(look: Looker): Looker {
  return async (via, watch) => {
    const first = await look(via, watch);
    return first.namedOptions ? look(via, { ...watch, options: first.namedOptions }) : first;
  };
}

/** A first look, without cookies, only vouches for the address. Its price is a stranger's, and may not be the user's. */
async function verdictOnUnopened(watch: Watch, look: Looker, atShop: Watch[], now: number): Promise<Verdict> {
  const finding = await look('fetch', watch);
  const opened: Watch = { ...watch, check: { state: 'starting', wasSeenLive: false } };
  if (finding.reading || finding.isOtherOption) return examine(opened, look, atShop, now);
  // A shop that sets a cookie and redirects sends a visitor without cookies round in circles.
  const needsCookies = finding.outcome === 'gone' && finding.status === undefined;
  if (!needsCookies) return { via: 'fetch', finding };
  return { via: 'tab', finding: await look('tab', opened), method: { via: 'tab', comparedAt: now } };
}

/** Looks at a watch's page in the ways that its state allows. `atShop` holds its shop's watches. */
export async function verdictOn(watch: Watch, look: Looker, atShop: Watch[], now: number): Promise<Verdict> {
  if (isActionUrl(watch.url)) return { via: 'fetch', finding: failure('no-price') };
  if (watch.check.state === 'private') return { via: 'fetch', finding: await look('fetch', watch) };
  return (watch.check.state === 'unopened' ? verdictOnUnopened : examine)(watch, withNamedOptions(look), atShop, now);
}

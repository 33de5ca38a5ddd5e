import { isActionUrl } from '@/lib/core/offer';
import type { Watch } from '@/lib/core/watch';
import { failure } from '../finding';
import { examine, type Looker, type Verdict } from './method';

/** For a watch that has its option only in words, from a file or from version 1. */
function withWordedOption(look: Looker): Looker {
  return async (via, watch) => {
    const first = await look(via, watch);
    if (first.namedOptions) return look(via, { ...watch, options: first.namedOptions });
    const { choice, variant, variantId, summary } = watch;
    if (!first.isOtherOption || choice !== 'as-loaded' || !variant || variantId || !summary.latest) return first;
    // The words fit none of the page's options, and checks have been reading the one that it loads with.
    const second = await look(via, { ...watch, variant: null });
    return second.isUnproven ? second : first;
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
  return (watch.check.state === 'unopened' ? verdictOnUnopened : examine)(watch, withWordedOption(look), atShop, now);
}

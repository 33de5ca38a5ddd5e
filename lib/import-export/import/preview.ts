import { getDomain } from 'tldts';
import type { AlertRule } from '@/lib/core/alert-rule';
import { KnownWatches } from '@/lib/core/known-watches';
import { shopOf, sitePattern } from '@/lib/core/offer';
import type { Watch } from '@/lib/core/watch';
import { listWatches } from '@/lib/storage/watches';
import type { Plan } from './plan';

/** What the page shows of a plan. */
export interface Preview extends Omit<Plan, 'incoming'> {
  watches: number;
  alreadyWatched: number;
  entries: number;
  listWatches: number;
  sample: { name: string; url: string; rule: AlertRule; tags: string[] }[];
  /** One address for each site. */
  sites: string[];
}

const SAMPLE_SIZE = 8;

/** A typed address often redirects to https, or to its host with or without "www.", and each takes its own permission. */
function addressesToAllow({ url, pageName }: Watch): string[] {
  if (pageName !== null) return [url];
  const { protocol, hostname } = new URL(url);
  const domain = getDomain(url, { allowPrivateDomains: true });
  const hosts = shopOf(url) === domain ? [domain, `www.${domain}`] : [hostname];
  return [protocol, 'https:'].flatMap((scheme) => hosts.map((host) => `${scheme}//${host}/`));
}

export async function previewOf({ incoming, ...plan }: Plan): Promise<Preview> {
  const watches = incoming.watches.map(({ watch }) => watch);
  const known = new KnownWatches(plan.kind === 'list' ? [] : await listWatches(), incoming.watches);
  const listUrls = incoming.listWatches?.map(({ watch }) => watch.url) ?? [];
  return {
    ...plan,
    listWatches: listUrls.length,
    watches: watches.length,
    alreadyWatched: watches.filter((watch) => known.counterpartOf(watch)).length,
    entries: incoming.watches.reduce((sum, { history }) => sum + history.length, 0),
    sample: watches.slice(0, SAMPLE_SIZE).map(({ name, url, rule, tags }) => ({ name, url, rule, tags })),
    sites: [
      ...new Map([...watches.flatMap(addressesToAllow), ...listUrls].map((url) => [sitePattern(url), url])).values(),
    ],
  };
}

// One import, as it runs in a worker of its own: parsing and storing a large backup would freeze a page.
import { getDomain } from 'tldts';
import type { AlertRule } from '@/lib/core/alert-rule';
import { shopOf, sitePattern } from '@/lib/core/offer';
import type { Watch } from '@/lib/core/watch';
import { type Added, counterpartOf, mergeIncoming } from '@/lib/storage/backup';
import { noteImport } from '@/lib/storage/unfinished-import';
import { type Problem, Refused } from '../problem';
import type { Plan } from './plan';
import { planFile } from './plan-file';

export interface Preview extends Omit<Plan, 'incoming'> {
  watches: number;
  alreadyWatched: number;
  entries: number;
  sample: { name: string; shop: string; rule: AlertRule; tags: string[] }[];
  /** One address for each site. */
  sites: string[];
}

export type ImportRequest = File | 'commit';

export type ImportReport =
  | { step: 'preview'; preview: Preview }
  | { step: 'storing'; percent: number }
  | { step: 'done'; added: Added }
  | { step: 'failed'; problem: Problem };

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
  const ids = new Set(watches.map(({ id }) => id));
  const counterparts = plan.kind === 'list' ? [] : await Promise.all(watches.map((watch) => counterpartOf(watch, ids)));
  return {
    ...plan,
    watches: watches.length,
    alreadyWatched: counterparts.filter(Boolean).length,
    entries: incoming.watches.reduce((sum, { history }) => sum + history.length, 0),
    sample: watches.slice(0, SAMPLE_SIZE).map(({ name, shop, rule, tags }) => ({ name, shop, rule, tags })),
    sites: [...new Map(watches.flatMap(addressesToAllow).map((url) => [sitePattern(url), url])).values()],
  };
}

function problemOf(error: unknown): Problem {
  if (error instanceof Refused) return error.problem;
  // The database wraps the browser's error in its own, and quotes it.
  return /quota|no.space/i.test(String(error)) ? ['importDiskFull'] : ['importFailed', String(error)];
}

/** Returns what answers the page: a file gets its preview, and "commit" then stores it. */
export function importSession(report: (report: ImportReport) => void): (request: ImportRequest) => Promise<void> {
  let plan: Plan;
  let percent = 0;
  const onProgress = (share: number): void => {
    if (Math.floor(share * 100) === percent) return;
    percent = Math.floor(share * 100);
    report({ step: 'storing', percent });
  };
  return async (request) => {
    try {
      if (request === 'commit') {
        await noteImport(true);
        report({ step: 'done', added: await mergeIncoming(plan.incoming, onProgress) });
      } else {
        plan = await planFile(request, Date.now());
        report({ step: 'preview', preview: await previewOf(plan) });
      }
    } catch (error) {
      report({ step: 'failed', problem: problemOf(error) });
    }
  };
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { Button } from '@/components/shared/Button';
import { Pending } from '@/components/shared/Pending';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { counted, t } from '@/lib/browser/strings';
import { ECB_RATES_URL } from '@/lib/comparison/rates';
import type { Channel } from '@/lib/core/channel';
import { sitePattern } from '@/lib/core/offer';
import type { Secrets } from '@/lib/core/settings';
import { listListWatches } from '@/lib/storage/list-watches';
import { listWatches } from '@/lib/storage/watches';
import { Panel } from '../Panel';
import { usePermissions } from './use-permissions';

/** A match pattern as a person would name it. */
function siteName(pattern: string): string {
  const host = pattern.split('/')[2] ?? '*';
  return host === '*' ? t('sitesEvery') : host;
}

async function allowedPatterns(): Promise<string[]> {
  const { origins = [] } = await browser.permissions.getAll();
  return origins.sort((a, b) => siteName(a).localeCompare(siteName(b)));
}

export function SitesPanel({ endpoints, channels }: { endpoints: Secrets; channels: Channel[] }): JSX.Element {
  const { value: patterns, error: patternsError } = usePermissions(allowedPatterns, []);
  const { value: watches, error: watchesError } = useLive(listWatches, []);
  const { value: lists } = useLive(listListWatches, []);
  const watched = useMemo(() => (watches ?? []).map((watch) => sitePattern(watch.url)), [watches]);

  const [revoke] = useAction(async (pattern: string) => {
    const access = { origins: [pattern] };
    await browser.permissions.remove(access);
    showToast(t('sitesRemoved', siteName(pattern)), () => browser.permissions.request(access));
  });

  const purposeOf = (pattern: string): string => {
    const count = watched.filter((site) => site === pattern).length;
    const serves = (url: string | null | undefined): boolean => !!url && sitePattern(url) === pattern;
    const purposes = [
      /^[*<]|\/\/\*/.test(pattern) && t('sitesFromBrowser'),
      count > 0 && counted('watchlistCount', count),
      lists?.some(({ url }) => serves(url)) && t('sitesForLists'),
      channels.some(({ url }) => serves(url)) && t('sitesForAlerts'),
      serves(endpoints.model?.baseUrl) && t('sitesForModel'),
      serves(ECB_RATES_URL) && t('sitesForRates'),
    ];
    return purposes.filter(Boolean).join(' · ') || t('sitesUnused');
  };

  return (
    <Panel title={t('sitesTitle')} intro={t(patterns?.length === 0 ? 'sitesNone' : 'sitesIntro')}>
      {(!patterns || !watches) && <Pending error={patternsError ?? watchesError} />}
      {watches && !!patterns?.length && (
        <ul class="plain-list divided sites">
          {patterns.map((pattern) => (
            <li key={pattern} class="row">
              <div class="grow row wrap spread site">
                <span class="truncate" title={pattern}>
                  {siteName(pattern)}
                </span>
                <span class="muted small">{purposeOf(pattern)}</span>
              </div>
              <Button
                small
                variant="quiet"
                aria-label={t('sitesRemoveSite', siteName(pattern))}
                onClick={() => revoke(pattern)}
              >
                {t('channelRemove')}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { Notice } from '@/components/shared/Notice';
import { useAction } from '@/components/shared/use-action';
import { useLoaded } from '@/components/shared/use-loaded';
import { isSiteAllowed, requestSites } from '@/lib/browser/sites';
import { t } from '@/lib/browser/strings';
import { shopOf } from '@/lib/core/offer';

async function notAllowed(urls: string[]): Promise<string[]> {
  const allowed = await Promise.all(urls.map(isSiteAllowed));
  return urls.filter((_, index) => !allowed[index]);
}

/** Asks in one prompt for the sites of these addresses that are not allowed yet. */
export function AllowSites({ urls }: { urls: string[] }): JSX.Element | null {
  const { value: waiting = [] } = useLoaded(() => notAllowed(urls), [urls]);
  const [isGranted, setGranted] = useState<boolean>();
  const [allow, busy] = useAction(async () => setGranted(await requestSites(waiting)));

  if (isGranted) return <Notice tone="good">{t('importAllowed')}</Notice>;
  if (waiting.length === 0) return null;
  const button = (
    <Button variant="primary" busy={busy} onClick={() => allow()}>
      {t('importAllow')}
    </Button>
  );
  return (
    <Notice tone="accent" icon="lock" title={t('importAllowTitle')} actions={button}>
      <p>{t(isGranted === false ? 'importAllowDeclined' : 'importAllowWhy')}</p>
      <p class="clamp">{[...new Set(waiting.map(shopOf))].join(', ')}</p>
    </Notice>
  );
}

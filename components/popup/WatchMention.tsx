import type { JSX } from 'preact';
import { Notice } from '@/components/shared/Notice';
import { watchHref } from '@/components/shared/route';
import { t } from '@/lib/browser/strings';

/** A sentence about another watch of this page, with a link to it. */
export function WatchMention({ watchId, text }: { watchId: string; text: string }): JSX.Element {
  return (
    <Notice icon="bell">
      {text}{' '}
      <a href={`/dashboard.html${watchHref(watchId)}`} target="_blank" rel="noopener">
        {t('optionsOpenWatch')}
      </a>
    </Notice>
  );
}

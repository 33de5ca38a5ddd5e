import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { describeOffer } from '@/components/shared/wording/offer';
import { t } from '@/lib/browser/strings';
import type { Watch } from '@/lib/core/watch';
import { Dialog } from '../Dialog';
import { EVERYTHING, searchWatches } from '../list/query';
import { usePaging } from '../use-paging';
import { OfferRow } from './OfferRow';

interface LinkChoicesProps {
  watches: Watch[];
  onLink(watch: Watch): void;
}

export function LinkChoices({ watches, onLink }: LinkChoicesProps): JSX.Element {
  return (
    <ul class="plain-list divided">
      {watches.map((watch) => (
        <OfferRow key={watch.id} watch={watch} title={watch.name} subtitle={describeOffer(watch)}>
          <Button small aria-label={t('groupLinkOffer', watch.name, watch.shop)} onClick={() => onLink(watch)}>
            {t('groupLink')}
          </Button>
        </OfferRow>
      ))}
    </ul>
  );
}

export function LinkDialog({ watches, onLink, onClose }: LinkChoicesProps & { onClose(): void }): JSX.Element {
  const [search, setSearch] = useState('');
  const [shown, more] = usePaging(searchWatches(watches, { ...EVERYTHING, search }), search);
  return (
    <Dialog title={t('groupLinkAnother')} onClose={onClose}>
      <input
        type="search"
        aria-label={t('watchlistSearch')}
        placeholder={t('watchlistSearchHint')}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <div class="link-choices">
        {shown.length > 0 ? (
          <LinkChoices watches={shown} onLink={onLink} />
        ) : (
          <p class="muted">{t('watchlistNoMatch')}</p>
        )}
        {more}
      </div>
    </Dialog>
  );
}

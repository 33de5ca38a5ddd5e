import type { JSX } from 'preact';
import { Icon } from '@/components/shared/Icon';
import { pageHref } from '@/components/shared/route';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { countDeleted } from '@/lib/storage/deleted';

/** The way to "Recently deleted", while there is something in it. */
export function DeletedLink(): JSX.Element | null {
  const { value: count = 0 } = useLive(countDeleted, []);
  if (count === 0) return null;
  return (
    <div>
      <a class="button button-quiet" href={pageHref('deleted')}>
        <Icon name="trash" />
        {t('deletedLink', count.toLocaleString())}
      </a>
    </div>
  );
}

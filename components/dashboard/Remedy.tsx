import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { listHref } from '@/components/shared/route';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import type { Watch } from '@/lib/core/watch';
import type { Health } from '@/lib/tracking/health';
import { askLists } from '@/lib/tracking/lists/client';
import { ShopLink } from './ShopLink';
import { allowShopsOf } from './watch-actions';

interface RemedyProps {
  watch: Watch;
  health: Health;
  variant: 'link' | 'secondary';
}

/** The one thing that the user can do for a watch that is not well. */
export function Remedy({ watch, health, variant }: RemedyProps): JSX.Element | null {
  const [allow] = useAction(() => allowShopsOf([watch]));
  const [watchAsList] = useAction(async () => {
    location.hash = listHref(await askLists('watchAsList', { id: watch.id }));
  });
  if (!health.remedy) return null;
  if (health.remedy === 'watch-list') {
    return (
      <Button small variant={variant} onClick={watchAsList}>
        {t('listWatchAsList')}
      </Button>
    );
  }
  return health.remedy === 'allow' ? (
    <Button small variant={variant} onClick={allow}>
      {t('watchAllow')}
    </Button>
  ) : (
    <ShopLink url={watch.url} look={`button-small button-${variant}`}>
      {t('watchOpenPage')}
    </ShopLink>
  );
}

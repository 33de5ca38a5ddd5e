import type { JSX } from 'preact';
import { IconButton } from '@/components/shared/Button';
import { pageHref } from '@/components/shared/route';
import { Thumbnail } from '@/components/shared/Thumbnail';
import { useAction } from '@/components/shared/use-action';
import { describeOffer } from '@/components/shared/wording/offer';
import { t } from '@/lib/browser/strings';
import type { Watch } from '@/lib/core/watch';
import { imageOf } from '@/lib/core/watch-image';
import { ExportMenu } from '../ExportMenu';
import { useTitle } from '../PageHeader';
import { ShopLink } from '../ShopLink';
import { WatchButtons } from '../WatchButtons';
import { remove } from '../watch-actions';

export function ProductHeader({ watch }: { watch: Watch }): JSX.Element {
  useTitle(watch.name);
  const [removeAndLeave, isRemoving] = useAction(async () => {
    location.hash = pageHref('list');
    await remove([watch]);
  });

  return (
    <header class="product-top">
      <div class="product-cell product-identity">
        <Thumbnail src={imageOf(watch)} size={64} />
        <div class="grow">
          <h1 class="clamp" dir="auto" title={watch.name}>
            {watch.name}
          </h1>
          <p class="muted truncate">{describeOffer(watch)}</p>
        </div>
      </div>
      <div class="row wrap">
        <ShopLink url={watch.url} look="button-primary">
          {t('productOpen')}
        </ShopLink>
        <WatchButtons watches={[watch]} />
        <ExportMenu watchIds={[watch.id]} />
        <IconButton variant="danger" icon="trash" label={t('watchDelete')} busy={isRemoving} onClick={removeAndLeave} />
      </div>
    </header>
  );
}

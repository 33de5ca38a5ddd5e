import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '@/components/shared/Button';
import { conditionNote } from '@/components/shared/format';
import { pageHref } from '@/components/shared/route';
import { Thumbnail } from '@/components/shared/Thumbnail';
import { useAction } from '@/components/shared/use-action';
import { optionNameOf } from '@/lib/alerts/option-name';
import { t } from '@/lib/browser/strings';
import { purchaseOf } from '@/lib/comparison/product';
import { imageOf } from '@/lib/core/watch-image';
import { ExportMenu } from '../ExportMenu';
import { useTitle } from '../PageHeader';
import { ShopLink } from '../ShopLink';
import { SnoozeMenu } from '../SnoozeMenu';
import { WatchButtons } from '../WatchButtons';
import { remove } from '../watch-actions';
import { BoughtDialog } from './BoughtDialog';
import type { Shown } from './shown';

export function ProductHeader({ watch, product }: Shown): JSX.Element {
  const [isBuying, setBuying] = useState(false);
  useTitle(watch.name);
  const [removeAndLeave, isRemoving] = useAction(async () => {
    location.hash = pageHref('list');
    await remove([watch]);
  });

  const option = optionNameOf(watch);
  return (
    <header class="product-top">
      <div class="product-cell product-identity">
        <Thumbnail src={imageOf(watch)} size={64} />
        <div class="grow">
          <h1 class="clamp" dir="auto" title={watch.name}>
            {watch.name}
          </h1>
          <p class="row wrap product-notes">
            {option && (
              <span class="chosen-option truncate" dir="auto">
                {option}
              </span>
            )}
            <span class="muted truncate">
              {[watch.shop, conditionNote(watch.condition)].filter(Boolean).join(' · ')}
            </span>
          </p>
        </div>
      </div>
      <div class="row wrap">
        <ShopLink url={watch.url} look="button-primary">
          {t('productOpen')}
        </ShopLink>
        {!purchaseOf(product) && (
          <>
            <WatchButtons watches={[watch]} />
            <SnoozeMenu products={[product]} />
            <Button icon="check" onClick={() => setBuying(true)}>
              {t('bought')}
            </Button>
          </>
        )}
        <ExportMenu watchIds={[watch.id]} />
        <IconButton variant="danger" icon="trash" label={t('watchDelete')} busy={isRemoving} onClick={removeAndLeave} />
      </div>
      {isBuying && <BoughtDialog watch={watch} product={product} onClose={() => setBuying(false)} />}
    </header>
  );
}

import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { BasketTicks } from '@/components/shared/comparison/BasketTicks';
import { Icon } from '@/components/shared/Icon';
import { submitting } from '@/components/shared/submitting';
import { showToast } from '@/components/shared/Toast';
import { parseTagsOf } from '@/components/shared/tags';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { quantityIn } from '@/lib/comparison/product';
import type { Product } from '@/lib/core/groups';
import type { Watch } from '@/lib/core/watch';
import { listBaskets } from '@/lib/storage/comparison';
import { askWatching } from '@/lib/tracking/client';

/** The watch's tags and its product's baskets, folded away until they are wanted. */
export function Organise({ watch, product }: { watch: Watch; product: Product }): JSX.Element {
  const { value: baskets = [] } = useLive(listBaskets, []);
  const names = [...watch.tags, ...baskets.filter(({ id }) => quantityIn(id, product)).map(({ name }) => name)];
  const [saveTags, isSaving] = useAction(async (typed: string) => {
    await askWatching('editWatches', [{ id: watch.id, tags: await parseTagsOf(watch, typed) }]);
    showToast(t('detailsSaved'));
  });
  return (
    <details class="details organise">
      <summary class="row">
        {t('popupOrganise')}
        <span class="grow truncate small" dir="auto">
          {names.join(', ')}
        </span>
        <Icon name="chevronDown" />
      </summary>
      <div class="stack">
        <form class="row" onSubmit={submitting((field) => saveTags(field('tags')))}>
          <input
            name="tags"
            class="grow"
            autocomplete="off"
            aria-label={t('detailsTags')}
            placeholder={t('popupTagsHint')}
            defaultValue={watch.tags.join(', ')}
          />
          <Button type="submit" busy={isSaving}>
            {t('tagsSave')}
          </Button>
        </form>
        <BasketTicks products={[product]} />
      </div>
    </details>
  );
}

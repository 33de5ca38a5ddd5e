import type { JSX } from 'preact';
import { conditionNote } from '@/components/shared/format';
import { Thumbnail } from '@/components/shared/Thumbnail';
import { t } from '@/lib/browser/strings';
import { shopOf } from '@/lib/core/offer';
import type { Reading } from '@/lib/core/reading';

export function ProductHeader({ reading }: { reading: Reading }): JSX.Element {
  const { name, image, variant, condition } = reading.fields;
  const title = name?.value ?? t('popupUnnamed');
  const notes = [shopOf(reading.url), conditionNote(condition?.value)];
  return (
    <header class="product-header">
      <Thumbnail src={image?.value} size={56} />
      <div class="grow">
        <h1 class="clamp" dir="auto" title={title}>
          {title}
        </h1>
        <p class="row">
          {variant && (
            <span class="chosen-option truncate" dir="auto">
              {variant.value}
            </span>
          )}
          <span class="muted small truncate">{notes.filter(Boolean).join(' · ')}</span>
        </p>
      </div>
    </header>
  );
}

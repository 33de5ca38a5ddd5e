import type { JSX } from 'preact';
import { conditionNote } from '@/components/shared/format';
import { Thumbnail } from '@/components/shared/Thumbnail';
import { optionNameOf } from '@/lib/alerts/option-name';
import { t } from '@/lib/browser/strings';
import { shopOf } from '@/lib/core/offer';
import type { PageResult } from '@/lib/core/page-result';
import type { Reading } from '@/lib/core/reading';

export function ProductHeader({ result: { reading, pick } }: { result: PageResult<Reading> }): JSX.Element {
  const { name, image, variant, condition } = reading.fields;
  const title = name?.value ?? t('popupUnnamed');
  const option = optionNameOf({ variant: variant?.value ?? null, pick, period: reading.price?.period ?? null });
  const notes = [shopOf(reading.url), conditionNote(condition?.value)];
  return (
    <header class="product-header">
      <Thumbnail src={image?.value} size={56} />
      <div class="grow">
        <h1 class="clamp" dir="auto" title={title}>
          {title}
        </h1>
        <p class="row">
          {option && (
            <span class="chosen-option truncate" dir="auto" title={option}>
              {option}
            </span>
          )}
          <span class="muted small truncate">{notes.filter(Boolean).join(' · ')}</span>
        </p>
      </div>
    </header>
  );
}

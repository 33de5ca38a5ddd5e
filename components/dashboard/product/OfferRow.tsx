import type { ComponentChildren, JSX } from 'preact';
import { watchHref } from '@/components/shared/route';
import { Thumbnail } from '@/components/shared/Thumbnail';
import type { Watch } from '@/lib/core/watch';
import { imageOf } from '@/lib/core/watch-image';
import { CurrentPrice } from '../CurrentPrice';
import { PriceAge } from '../PriceAge';

interface OfferRowProps {
  watch: Watch;
  title: string;
  subtitle: string;
  badges?: ComponentChildren;
  /** Under the price, in place of its age, which then follows the subtitle. */
  notes?: ComponentChildren;
  /** The button at its end. */
  children: ComponentChildren;
}

export function OfferRow({ watch, title, subtitle, badges, notes, children }: OfferRowProps): JSX.Element {
  return (
    <li class="product-cell offer">
      <Thumbnail src={imageOf(watch)} size={36} />
      <div class="grow">
        <div class="row wrap product-notes">
          <a class="name-link truncate" dir="auto" href={watchHref(watch.id)}>
            {title}
          </a>
          {badges}
        </div>
        <p class="muted small truncate" dir="auto">
          {notes && (
            <>
              <PriceAge watch={watch} /> ·{' '}
            </>
          )}
          {subtitle}
        </p>
      </div>
      <div class="cell-lines offer-price">
        <CurrentPrice watch={watch} />
        {notes ?? <PriceAge watch={watch} />}
      </div>
      {children}
    </li>
  );
}

import type { JSX } from 'preact';
import { Stock } from '@/components/shared/Stock';
import { t } from '@/lib/browser/strings';
import type { Observation } from '@/lib/core/observation';

/** Stock for a column, in which only "Sold out" should catch the eye. */
export function Availability({ value }: { value: Observation['availability'] | undefined }): JSX.Element {
  return value === 'InStock' ? <span class="muted in-stock">{t('uiInStock')}</span> : <Stock availability={value} />;
}

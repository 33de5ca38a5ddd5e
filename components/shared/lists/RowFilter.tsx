import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import type { Filter } from './arrange';

interface RowFilterProps {
  filter: Filter;
  hasPrices: boolean;
  onChange(change: Partial<Filter>): void;
}

/** The search, and for products a range of prices. */
export function RowFilter({ filter, hasPrices, onChange }: RowFilterProps): JSX.Element {
  return (
    <>
      <input
        type="search"
        aria-label={t('listSearch')}
        placeholder={t('listSearch')}
        onInput={({ currentTarget }) => onChange({ search: currentTarget.value })}
      />
      {hasPrices &&
        (['lowest', 'highest'] as const).map((end) => (
          <input
            key={end}
            type="number"
            class="list-price-limit"
            min={0}
            step="any"
            defaultValue={filter[end] ?? ''}
            aria-label={t(`listPrice_${end}`)}
            placeholder={t(`listPrice_${end}`)}
            onInput={({ currentTarget: { value } }) => onChange({ [end]: value === '' ? null : Number(value) })}
          />
        ))}
    </>
  );
}

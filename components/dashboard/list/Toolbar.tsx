import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { Icon } from '@/components/shared/Icon';
import { distinct } from '@/components/shared/tags';
import { t } from '@/lib/browser/strings';
import { FILTERS, filterRows, type ListContext, type ListQuery, SORTS } from './query';
import type { Row } from './rows';

interface NarrowingProps {
  label: string;
  anyLabel: string;
  choices: string[];
  value: string;
  onChange(value: string): void;
}

function Narrowing({ label, anyLabel, choices, value, onChange }: NarrowingProps): JSX.Element | null {
  // The chosen one stays after its last watch has gone, or the list would be empty for no visible reason.
  const options = value ? distinct([...choices, value]) : choices;
  if (options.length === 0) return null;
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      <option value="">{anyLabel}</option>
      {options.map((option) => (
        <option key={option} value={option}>
          {option}
        </option>
      ))}
    </select>
  );
}

interface ToolbarProps {
  query: ListQuery;
  /** What the search, shop and tag leave. */
  found: Row[];
  /** False while the list is still loading, when a count would be too low. */
  isWhole: boolean;
  shops: string[];
  tags: string[];
  context: ListContext;
  onChange(change: Partial<ListQuery>): void;
}

export function Toolbar({ query, found, isWhole, shops, tags, context, onChange }: ToolbarProps): JSX.Element {
  const filters = (Object.keys(FILTERS) as ListQuery['filter'][])
    .map((filter) => ({ filter, count: filterRows(found, filter, context).length }))
    .filter(({ filter, count }) => count > 0 || filter === 'all' || filter === query.filter);

  return (
    <search class="stack">
      <div class="row wrap toolbar">
        <div class="search-box">
          <Icon name="search" />
          <input
            type="search"
            aria-label={t('watchlistSearch')}
            placeholder={t('watchlistSearchHint')}
            value={query.search}
            onInput={(event) => onChange({ search: event.currentTarget.value })}
          />
        </div>
        <Narrowing
          label={t('watchlistShop')}
          anyLabel={t('watchlistAnyShop')}
          choices={shops}
          value={query.shop}
          onChange={(shop) => onChange({ shop })}
        />
        <Narrowing
          label={t('watchlistTag')}
          anyLabel={t('watchlistAnyTag')}
          choices={tags}
          value={query.tag}
          onChange={(tag) => onChange({ tag })}
        />
        <select
          aria-label={t('watchlistSort')}
          value={query.sort}
          onChange={(event) => onChange({ sort: event.currentTarget.value as ListQuery['sort'] })}
        >
          {Object.entries(SORTS).map(([sort, { label }]) => (
            <option key={sort} value={sort}>
              {t(label)}
            </option>
          ))}
        </select>
      </div>
      <div class="row wrap chips">
        {filters.map(({ filter, count }) => (
          <Button key={filter} small aria-pressed={filter === query.filter} onClick={() => onChange({ filter })}>
            {t(FILTERS[filter].label)} <span class="chip-count">{isWhole ? count.toLocaleString() : '…'}</span>
          </Button>
        ))}
      </div>
    </search>
  );
}

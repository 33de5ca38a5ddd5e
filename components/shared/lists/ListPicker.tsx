import type { JSX } from 'preact';
import { counted, t } from '@/lib/browser/strings';
import type { List } from '@/lib/extract/lists/list';

interface ListPickerProps {
  lists: List[];
  chosen: number;
  onChoose(index: number): void;
}

const LONGEST_LABEL = 30;

export function countOf({ rows, isTable }: List): string {
  return counted(!isTable && rows.some(({ price }) => price) ? 'listProducts' : 'listRows', rows.length);
}

function labelOf({ title, rows }: List, index: number): string {
  const label = title ?? (index === 0 ? t('listMain') : (rows[0]?.name ?? t('listUntitled')));
  return label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1).trimEnd()}…` : label;
}

/** Switches between a page's lists. With only one, there is nothing to show. */
export function ListPicker({ lists, chosen, onChoose }: ListPickerProps): JSX.Element | null {
  if (lists.length < 2) return null;
  return (
    <select
      class="list-picker"
      aria-label={t('listPicker')}
      value={chosen}
      onChange={({ currentTarget }) => onChoose(Number(currentTarget.value))}
    >
      {lists.map((list, index) => (
        <option key={index} value={index}>
          {t('listOption', labelOf(list, index), countOf(list))}
        </option>
      ))}
    </select>
  );
}

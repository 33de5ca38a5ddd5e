import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import type { List, Row } from '@/lib/extract/lists/list';
import { Amount } from '../Amount';
import { Stock } from '../Stock';
import { Thumbnail } from '../Thumbnail';
import { RowTick, WatchBar } from './Ticking';
import { useTicks } from './use-ticks';

// The popup is for a glance. The table page has every row.
const MOST_ROWS = 200;

function detailOf({ name, cells }: Row): string {
  return cells
    .filter((cell) => cell && cell !== name)
    .slice(0, 3)
    .join(' · ');
}

/** A list's rows in the popup. A click on one shows it in the page. */
export function ListRows({ list, onShow }: { list: List; onShow(row: number): void }): JSX.Element {
  const ticks = useTicks(list);
  const hasImages = list.rows.some(({ image }) => image);
  return (
    <div>
      <ul class="plain-list list-rows">
        {list.rows.slice(0, MOST_ROWS).map((row, index) => (
          <li key={index} class="row">
            {ticks.isOffered && <RowTick row={row} ticks={ticks} />}
            <button type="button" class="row grow list-row" title={t('listShowRow')} onClick={() => onShow(index)}>
              {hasImages && <Thumbnail src={row.image} />}
              <span class="grow">
                <span class="clamp">{row.name ?? (detailOf(row) || t('listUnnamedRow'))}</span>
                {row.name && !ticks.isOffered && (
                  <span class="list-row-detail muted small truncate">{detailOf(row)}</span>
                )}
              </span>
              <span class="list-row-price">
                {row.price && <Amount value={row.price} isRange={row.isRange} />}
                {row.listPrice && (
                  <s class="muted small">
                    <Amount value={row.listPrice} />
                  </s>
                )}
                {row.availability === 'OutOfStock' && <Stock availability={row.availability} />}
              </span>
            </button>
          </li>
        ))}
        {list.rows.length > MOST_ROWS && (
          <li class="muted small list-more">{t('listMoreInTable', list.rows.length - MOST_ROWS)}</li>
        )}
      </ul>
      {ticks.isOffered && <WatchBar rows={list.rows} ticks={ticks} />}
    </div>
  );
}

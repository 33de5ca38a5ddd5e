import type { JSX } from 'preact';
import { type MessageKey, t } from '@/lib/browser/strings';
import { type ColumnMeaning, canBeOwnField, withMeaning } from '@/lib/import-export/import/columns';
import type { Understood } from '@/lib/import-export/import/plan';
import { chooseForImport, importChoices } from './import-state';

type Used = NonNullable<ColumnMeaning>;

const LABELS: Record<Used, MessageKey> = {
  url: 'importMeansUrl',
  name: 'importName',
  target: 'importMeansTarget',
  currency: 'importMeansCurrency',
  tags: 'importTags',
  notes: 'importMeansNotes',
  alert: 'importMeansAlert',
  paused: 'importMeansPaused',
  variantId: 'importMeansVariantId',
  variant: 'importMeansVariant',
  condition: 'importMeansCondition',
  brand: 'importMeansBrand',
  sku: 'importMeansSku',
  gtin: 'importMeansGtin',
  mpn: 'importMeansMpn',
  ownField: 'importMeansOwnField',
};

/** Each column that holds anything, with what it is taken for, which the user can change. */
export function ImportColumns({ columns }: Pick<Understood, 'columns'>): JSX.Element {
  const meanings = importChoices.value.meanings ?? columns.map(({ meaning }) => meaning);
  const choose = (position: number, meaning: string): Promise<void> =>
    chooseForImport({ ...importChoices.value, meanings: withMeaning(meanings, position, (meaning as Used) || null) });

  const rows = columns.map(({ heading, example }, position) => {
    const name = heading || t('importColumnNumber', position + 1);
    const offered = Object.entries(LABELS).filter(([meaning]) => meaning !== 'ownField' || canBeOwnField(heading));
    return (
      example && (
        <tr key={position}>
          <th scope="row">
            <span class="clamp">{name}</span>
          </th>
          <td class="muted truncate">{example}</td>
          <td>
            <select
              aria-label={t('importMeaningOf', name)}
              value={meanings[position] ?? ''}
              onChange={({ currentTarget }) => choose(position, currentTarget.value)}
            >
              <option value="">{t('importMeansNothing')}</option>
              {offered.map(([meaning, label]) => (
                <option key={meaning} value={meaning}>
                  {t(label)}
                </option>
              ))}
            </select>
          </td>
        </tr>
      )
    );
  });
  return (
    <table class="import-table import-columns" aria-label={t('importColumns')}>
      <thead>
        <tr>
          <th>{t('importColumn')}</th>
          <th>{t('importExample')}</th>
          <th>{t('importMeaning')}</th>
        </tr>
      </thead>
      <tbody>{rows}</tbody>
    </table>
  );
}

import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '@/lib/browser/strings';
import type { OptionGroup } from '@/lib/core/options';

/** Beyond about two lines of buttons, a menu keeps Watch in view. */
const MOST_ROOM = 72;
const ROOM_AROUND_LABEL = 4;

interface OptionValuesProps {
  group: OptionGroup;
  onChoose(label: string): void;
}

const wordsFor = ({ label, isSoldOut }: OptionGroup['values'][number]): string =>
  isSoldOut ? t('optionsSoldOut', label) : label;

export function OptionValues({ group: { name, values }, onChoose }: OptionValuesProps): JSX.Element {
  const id = useId();
  const room = values.reduce((sum, { label }) => sum + label.length + ROOM_AROUND_LABEL, 0);
  const chosen = values.find(({ isChosen }) => isChosen);
  return (
    <>
      <span id={id} class="option-name muted small truncate" dir="auto">
        {name || t('optionsUnnamed')}
      </span>
      {room > MOST_ROOM ? (
        <select
          aria-labelledby={id}
          value={chosen?.label ?? ''}
          onChange={(event) => onChoose(event.currentTarget.value)}
        >
          {!chosen && <option value="">{t('optionsNoneChosen')}</option>}
          {values.map((value) => (
            <option key={value.label} value={value.label}>
              {wordsFor(value)}
            </option>
          ))}
        </select>
      ) : (
        <fieldset class="option-values" aria-labelledby={id}>
          {values.map((value) => (
            <button
              key={value.label}
              type="button"
              class={value.isSoldOut ? 'option-value is-sold-out' : 'option-value'}
              dir="auto"
              aria-pressed={value.isChosen}
              title={value.isSoldOut ? wordsFor(value) : undefined}
              aria-label={wordsFor(value)}
              onClick={() => value.isChosen || onChoose(value.label)}
            >
              {value.label}
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}

import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import { basisName, type TargetChoice } from './target-choices';

interface BasisSelectProps {
  choices: TargetChoice[];
  chosen: TargetChoice;
  onChoose(choice: TargetChoice): void;
}

/** Shows nothing where only the price can be a target. */
export function BasisSelect({ choices, chosen, onChoose }: BasisSelectProps): JSX.Element | null {
  if (choices.length < 2) return null;
  return (
    <select
      class="basis"
      aria-label={t('basisLabel')}
      value={chosen.basis}
      onChange={(event) => onChoose(choices[event.currentTarget.selectedIndex] ?? chosen)}
    >
      {choices.map(({ basis }) => (
        <option key={basis} value={basis}>
          {basisName(basis)}
        </option>
      ))}
    </select>
  );
}

import './options.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { showFailure } from '@/components/shared/Toast';
import { t } from '@/lib/browser/strings';
import { chosenIn } from '@/lib/core/chosen-options';
import type { OptionGroup } from '@/lib/core/options';
import type { PageResult } from '@/lib/core/page-result';
import type { Reading } from '@/lib/core/reading';
import type { ShopTab } from '../tab';
import { OptionValues } from './OptionValues';

interface OptionsProps {
  tab: ShopTab;
  reading: Reading;
  onResult(result: PageResult): void;
}

/** The product's sizes and colours, sold-out ones too. Choosing one reads that offer. */
export function Options({ tab, reading, onResult }: OptionsProps): JSX.Element | null {
  const [pending, setPending] = useState<string | null>(null);
  const groups = reading.options.filter(({ values }) => values.length > 1);

  const choose = async (group: OptionGroup, label: string): Promise<void> => {
    if (pending) return;
    const options = reading.options.flatMap((each) =>
      each === group ? { group: each.name, label } : chosenIn([each]),
    );
    setPending(label);
    try {
      const { readChoosing } = await import('./read-choosing');
      onResult(await readChoosing(tab, reading, options));
    } catch (error) {
      showFailure(error);
    }
    setPending(null);
  };

  if (groups.length === 0) return null;
  return (
    <div class="options" aria-busy={pending !== null}>
      {groups.map((group, order) => (
        <OptionValues key={order} group={group} onChoose={(label) => choose(group, label)} />
      ))}
      <p class="muted small" role="status">
        {pending ? t('optionsChoosing', pending) : chosenIn(groups).length < groups.length && t('optionsChooseFirst')}
      </p>
    </div>
  );
}

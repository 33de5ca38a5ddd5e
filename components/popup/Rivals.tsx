import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { Price } from '@/lib/core/reading';
import { PriceChoice } from './PriceChoice';
import type { ShopTab } from './tab';

interface RivalsProps {
  tab: ShopTab;
  /** The likeliest first. */
  choices: Price[];
  /** Whether the user has clicked Watch, which now waits for this answer. */
  holdsUpWatch: boolean;
  onChoose(choice: Price): void;
}

/** The amounts that an unsure price could be. One click settles it. */
export function Rivals({ tab, choices, holdsUpWatch, onChoose }: RivalsProps): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    if (holdsUpWatch) list.current?.querySelector('button')?.focus();
  }, [holdsUpWatch]);

  const question = choices.length > 1 ? 'popupWhichPrice' : 'popupIsThisThePrice';
  return (
    <section class="rivals" aria-labelledby="rivals-question">
      <h2 id="rivals-question">{t(holdsUpWatch ? 'popupChooseToWatch' : question)}</h2>
      <ul ref={list} class="plain-list">
        {choices.map((choice) => (
          <PriceChoice key={formatMoney(choice.value)} tab={tab} price={choice} onChoose={onChoose} />
        ))}
      </ul>
    </section>
  );
}

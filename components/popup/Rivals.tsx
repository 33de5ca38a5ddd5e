import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Amount } from '@/components/shared/Amount';
import { Button } from '@/components/shared/Button';
import { formatSource } from '@/components/shared/format';
import { t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { Price } from '@/lib/core/reading';
import { ShowOnPage } from './ShowOnPage';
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
          <li key={formatMoney(choice.value)} class="row">
            <Button class="rival" title={choice.context} onClick={() => onChoose(choice)}>
              <strong>
                <Amount value={choice.value} isRange={choice.isRange} />
              </strong>
              <span class="muted small truncate" dir="auto">
                {choice.context || formatSource(choice.source)}
              </span>
            </Button>
            <ShowOnPage tab={tab} element={choice.element} subject={formatMoney(choice.value)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

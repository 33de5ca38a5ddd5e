import type { ComponentChildren, JSX } from 'preact';
import { Amount } from '@/components/shared/Amount';
import { Badge, type Tone } from '@/components/shared/Badge';
import { t } from '@/lib/browser/strings';
import type { RowChange } from '@/lib/core/list-watch/row';
import { sameMoney } from '@/lib/core/money/money';

const TONES: Record<RowChange['kind'], Tone> = {
  first: 'neutral',
  new: 'accent',
  back: 'accent',
  drop: 'good',
  rise: 'bad',
  repriced: 'neutral',
  gone: 'neutral',
};

/** One change: its kind, then whatever tells it from those around it, then its prices. */
export function ChangeLine({ change, children }: { change: RowChange; children: ComponentChildren }): JSX.Element {
  const { kind, price, previous, mismatch } = change;
  // A struck price would read as a cut.
  const Before = mismatch ? 'span' : 's';
  return (
    <li class="list-change">
      <span>
        <Badge tone={TONES[kind]}>{t(`listChange_${kind}`)}</Badge>
      </span>
      <div>
        {children}
        {mismatch && <p class="muted small">{t(`listMismatch_${mismatch}`)}</p>}
      </div>
      <span class="list-change-prices">
        {previous && !sameMoney(previous, price) && (
          <Before class="muted small">
            <Amount value={previous} />
            {mismatch && ' →'}
          </Before>
        )}{' '}
        {price && <Amount value={price} />}
      </span>
    </li>
  );
}

import type { JSX } from 'preact';
import { Badge } from '@/components/shared/Badge';
import { type MessageKey, t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { Reason, Trace } from '@/lib/core/trace';
import { ShowOnPage } from './ShowOnPage';
import type { ShopTab } from './tab';

/** What some reasons say where they count the other way than they usually do. */
const PROS: Partial<Record<Reason, MessageKey>> = { far: 'why_near' };
const CONS: Partial<Record<Reason, MessageKey>> = { prominence: 'why_faint', buyable: 'why_farFromButton' };

function Reasons({ label, words, tone }: { label: string; words: string[]; tone: string }): JSX.Element | null {
  if (words.length === 0) return null;
  return (
    <>
      <dt class={`tone-${tone}`}>{label}</dt>
      <dd>{words.join('\n')}</dd>
    </>
  );
}

/** The amounts that could have been the price, and what spoke for and against each. */
export function WhyThisPrice({ tab, trace }: { tab: ShopTab; trace: Trace }): JSX.Element {
  const isPriced = Boolean(trace.candidates[0]?.value);
  return (
    <section class="why" aria-labelledby="why-title">
      <h2 id="why-title" class="section-title">
        {t(isPriced ? 'whyTitle' : 'whyTitleNoPrice')}
      </h2>
      {trace.doubt && <p class="small">{t(`whyDoubt_${trace.doubt}`)}</p>}
      <ul class="plain-list">
        {trace.candidates.map(({ value, element, pros, cons }, order) => {
          const name = value ? formatMoney(value) : t('whyNoPrice');
          const against = cons.map((reason) =>
            t(value || reason !== 'buyable' ? (CONS[reason] ?? `why_${reason}`) : 'why_hasButton'),
          );
          return (
            <li key={name}>
              <div class="row">
                <strong>{name}</strong>
                {order === 0 && (
                  <Badge tone={trace.doubt ? 'warn' : 'good'}>{t(trace.doubt ? 'whyLikeliest' : 'whyChosen')}</Badge>
                )}
                <span class="grow" />
                <ShowOnPage tab={tab} element={element} subject={name} />
              </div>
              <dl class="small">
                <Reasons
                  label={t('whyFor')}
                  tone="good"
                  words={pros.map((reason) => t(PROS[reason] ?? `why_${reason}`))}
                />
                <Reasons label={t('whyAgainst')} tone="bad" words={against} />
              </dl>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { Field } from '@/components/shared/Field';
import { submitting } from '@/components/shared/submitting';
import { showToast } from '@/components/shared/Toast';
import { parseTarget } from '@/components/shared/target';
import { useAction } from '@/components/shared/use-action';
import { counted, t } from '@/lib/browser/strings';
import { LONGEST_TEXT, MAX_RULE_WORDS } from '@/lib/core/list-watch/limits';
import type { KnownRow } from '@/lib/core/list-watch/row';
import { listEventSchema } from '@/lib/core/list-watch/rule';
import type { ListWatch } from '@/lib/core/list-watch/watch';
import { toDecimal } from '@/lib/core/money/money';
import { askLists } from '@/lib/tracking/lists/client';
import { isWanted } from '@/lib/tracking/lists/news';
import { Panel } from '../Panel';
import { isListed } from './row-query';

type Problems = Partial<Record<'highestPrice' | 'withWords' | 'withoutWords', string>>;

function phrasesIn(text: string): string[] {
  return text
    .split(/[,，、;]/)
    .map((phrase) => phrase.trim())
    .filter((phrase) => /[\p{L}\p{N}]/u.test(phrase));
}

export function ListRulePanel({
  watch: { id, rule, lastRun },
  rows,
}: {
  watch: ListWatch;
  rows: KnownRow[];
}): JSX.Element {
  const [problems, setProblems] = useState<Problems>({});
  const currency = lastRun?.lowest?.currency ?? null;

  const [save, isSaving] = useAction(async (field: (name: string) => string) => {
    const highestPrice = field('highestPrice') ? parseTarget(field('highestPrice'), currency) : null;
    if (typeof highestPrice === 'string') return setProblems({ highestPrice });
    const words = { withWords: phrasesIn(field('withWords')), withoutWords: phrasesIn(field('withoutWords')) };
    const [crowded] = Object.entries(words).find(([, phrases]) => phrases.length > MAX_RULE_WORDS) ?? [];
    if (crowded) return setProblems({ [crowded]: t('listRuleTooManyWords', MAX_RULE_WORDS) });
    setProblems({});
    const typed = { events: listEventSchema.options.filter(field), highestPrice, ...words };
    await askLists('editList', { id, rule: typed });
    const fitting = rows.filter((row) => isListed(row) && isWanted(typed, row)).length;
    showToast(typed.events.length > 0 ? counted('listRuleMatches', fitting) : t('listRuleSilent'));
  });

  const input = (name: keyof Problems, value: string): JSX.Element => (
    <input
      name={name}
      autocomplete="off"
      maxLength={LONGEST_TEXT}
      aria-invalid={name in problems}
      defaultValue={value}
    />
  );
  const { highestPrice: highest } = rule;
  return (
    <Panel title={t('ruleTitle')}>
      <form class="stack" onSubmit={submitting(save)}>
        <fieldset aria-label={t('ruleTitle')}>
          {listEventSchema.options.map((event) => (
            <label key={event} class="choice">
              <input type="checkbox" name={event} defaultChecked={rule.events.includes(event)} />
              {t(`listRule_${event}`)}
            </label>
          ))}
        </fieldset>
        <Field label={currency ? t('listRuleHighestIn', currency) : t('listRuleHighest')} error={problems.highestPrice}>
          {input('highestPrice', highest ? toDecimal(highest, highest.scale && 2) : '')}
        </Field>
        <Field label={t('listRuleWith')} hint={t('listRuleWordsHint')} error={problems.withWords}>
          {input('withWords', rule.withWords.join(', '))}
        </Field>
        <Field label={t('listRuleWithout')} error={problems.withoutWords}>
          {input('withoutWords', rule.withoutWords.join(', '))}
        </Field>
        <div>
          <Button type="submit" busy={isSaving}>
            {t('ruleSave')}
          </Button>
        </div>
      </form>
    </Panel>
  );
}

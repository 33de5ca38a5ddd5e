import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { Field } from '@/components/shared/Field';
import { formatDate } from '@/components/shared/format';
import { submitting } from '@/components/shared/submitting';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import { rateBetween } from '@/lib/comparison/rates';
import { type Terms, typedRateSchema } from '@/lib/core/terms';
import { askWatching } from '@/lib/tracking/client';

/** The rate between two currencies. Typing one overrides the bank's, and an empty field goes back to it. */
export function RateForm({ from, to, terms }: { from: string; to: string; terms: Terms }): JSX.Element {
  const [problem, setProblem] = useState<string | null>(null);
  const others = terms.typedRates.filter((each) => ![each.from, each.to].every((code) => code === from || code === to));
  const isTyped = others.length < terms.typedRates.length;
  const found = rateBetween(from, to, terms);
  const shown = found ? String(Number(found.rate.toPrecision(6))) : '';

  const [save, isSaving] = useAction(async (text: string) => {
    // A rate has no thousands to set apart, so a comma is its decimal mark.
    const rate = /^\d*[.,]?\d+$/.test(text) ? Number(text.replace(',', '.')) : 0;
    const typed = typedRateSchema.safeParse({ from, to, rate, at: Date.now() }).data;
    setProblem(text && !typed ? t('ratesInvalid') : null);
    if (text && !typed) return;
    await askWatching('saveTerms', { typedRates: typed ? [...others, typed] : others });
    showToast(t('detailsSaved'));
  });
  const hint = found ? t(isTyped ? 'ratesTypedOn' : 'ratesOfDay', formatDate(found.at)) : t('ratesNone');
  return (
    <form class="rate-form" onSubmit={submitting((field) => save(field('rate')))}>
      <Field label={t('ratesOne', from, to)} hint={hint} error={problem}>
        <input
          name="rate"
          inputMode="decimal"
          autocomplete="off"
          defaultValue={isTyped ? shown : ''}
          placeholder={shown}
          aria-invalid={problem !== null}
        />
      </Field>
      <Button type="submit" busy={isSaving} aria-label={t('ratesSave', from)}>
        {t('compareSave')}
      </Button>
    </form>
  );
}

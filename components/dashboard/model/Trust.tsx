import type { JSX } from 'preact';
import { Notice } from '@/components/shared/Notice';
import { useLive } from '@/components/shared/use-live';
import { counted, t } from '@/lib/browser/strings';
import type { ModelChoice } from '@/lib/core/model';
import { scoreOf } from '@/lib/core/model-record';
import { TRAPS } from '@/lib/llm/test-pages';
import { recordOf } from '@/lib/storage/model-records';

/** A model's score, what it lets the model do, and which test pages it missed. */
export function Trust({ model, isOn }: { model: ModelChoice; isOn: boolean }): JSX.Element | null {
  const { value: record } = useLive(() => recordOf(model), [JSON.stringify(model)]);
  if (!record) return null;
  const score = scoreOf(record);
  if (!score) return <Notice title={t('modelUntested')}>{t('modelUntestedAdvice', TRAPS.length)}</Notice>;
  const missed = TRAPS.filter((_, page) => record.test[page] === false);

  return (
    <Notice
      tone={score.isProven ? 'good' : 'warn'}
      title={t(score.isProven ? 'modelProven' : 'modelUnproven', score.right, score.total)}
    >
      <p>{t(score.isProven ? 'modelProvenMeans' : 'modelUnprovenMeans')}</p>
      {record.checked.length > 0 && <p>{counted('modelChecked', record.checked.length)}</p>}
      {missed.length > 0 && (
        <details>
          <summary>{counted('modelMissed', missed.length)}</summary>
          <ul>
            {missed.map((trap) => (
              <li key={trap}>{t(`modelTrap_${trap}`)}</li>
            ))}
          </ul>
        </details>
      )}
      {!isOn && <p>{t('modelTestedOnly')}</p>}
    </Notice>
  );
}

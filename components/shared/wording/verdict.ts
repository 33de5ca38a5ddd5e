import { counted, t } from '@/lib/browser/strings';
import type { Verdict } from '@/lib/comparison/insight';
import { formatPercent } from '@/lib/core/money/change';
import type { Tone } from '../Badge';

export function describeVerdict(verdict: Verdict): { text: string; tone: Tone } {
  switch (verdict.kind) {
    case 'too-early':
      return { text: counted('verdictTooEarly', verdict.daysLeft), tone: 'neutral' };
    case 'steady':
      return { text: t('verdictSteady'), tone: 'neutral' };
    case 'usual':
      return { text: t('verdictUsual'), tone: 'neutral' };
    case 'lowest':
      return { text: t('verdictLowest', formatPercent(verdict.share)), tone: 'good' };
    case 'low':
      return { text: t('verdictLow', formatPercent(verdict.share)), tone: 'good' };
    case 'high':
      return { text: t('verdictHigh', formatPercent(verdict.share)), tone: 'warn' };
  }
}

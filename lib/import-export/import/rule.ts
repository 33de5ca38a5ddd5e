import type { AlertRule } from '@/lib/core/alert-rule';
import type { Money } from '@/lib/core/money/money';

const NOTHING = /^(?:[-–—]*|#?n\/?a|none|null)$/i;
const PERCENT = /^-?(\d{1,2}(?:[.,]\d+)?)\s?%(?: off)?$/i;

function percentRule(text: string): AlertRule | null {
  const percent = Number(PERCENT.exec(text)?.[1]?.replace(',', '.'));
  return percent > 0 ? { kind: 'percent', percent } : null;
}

/** The alert that an Alert cell names. */
export function namedRule(alert: string): AlertRule {
  const kind = alert.toLowerCase();
  if (kind === 'lowest' || kind === 'any' || kind === 'stock') return { kind };
  return percentRule(alert) ?? { kind: 'default' };
}

/** The alert that a Target cell asks for, given the amount that it holds. */
export function targetRule(text: string, target: Money | null): AlertRule | 'none' | 'unreadable' {
  if (NOTHING.test(text)) return 'none';
  return target ? { kind: 'target', target } : (percentRule(text) ?? 'unreadable');
}

import { type MessageKey, t } from '@/lib/browser/strings';
import { DAY, HOUR, MINUTE } from '@/lib/core/time';
import type { Availability, Condition, Source } from '@/lib/core/values';

const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 365 * DAY],
  ['month', 30 * DAY],
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
];

const SOURCE_STRINGS: Record<Source, MessageKey> = {
  pick: 'uiSourcePick',
  'json-ld': 'uiSourceProductData',
  microdata: 'uiSourceProductData',
  rdfa: 'uiSourceProductData',
  'open-graph': 'uiSourceProductData',
  embedded: 'uiSourceProductData',
  template: 'uiSourceTemplate',
  model: 'uiSourceModel',
  visible: 'uiSourceVisible',
};

const STOCK_STRINGS: Record<Availability, MessageKey> = {
  InStock: 'uiInStock',
  OutOfStock: 'uiSoldOut',
  PreOrder: 'uiPreOrder',
  BackOrder: 'uiBackOrder',
  InStoreOnly: 'uiInStoreOnly',
};

const CONDITION_STRINGS: Record<Condition, MessageKey> = {
  new: 'uiConditionNew',
  used: 'uiConditionUsed',
  refurbished: 'uiConditionRefurbished',
  damaged: 'uiConditionDamaged',
};

/** "3 hours ago", or "in 3 hours", in the language of the sentence around it. */
export function formatAgo(at: number, now = Date.now()): string {
  const unit = UNITS.find(([, length]) => Math.abs(at - now) >= length);
  if (!unit) return t('uiJustNow');
  return new Intl.RelativeTimeFormat(t('uiLanguage')).format(Math.trunc((at - now) / unit[1]), unit[0]);
}

export function formatDate(at: number): string {
  return new Date(at).toLocaleDateString(undefined, { dateStyle: 'medium' });
}

export function formatDateTime(at: number): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** Where a value came from, in a shopper's words. */
export function formatSource(source: Source): string {
  return t(SOURCE_STRINGS[source]);
}

export function formatCondition(condition: Condition): string {
  return t(CONDITION_STRINGS[condition]);
}

/** The condition where it is worth a mention: any but new. */
export function conditionNote(condition: Condition | null | undefined): string | null {
  return condition && condition !== 'new' ? formatCondition(condition) : null;
}

export function formatStock(availability: Availability): string {
  return t(STOCK_STRINGS[availability]);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

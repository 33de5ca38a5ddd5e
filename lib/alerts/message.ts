import { counted, t } from '@/lib/browser/strings';
import type { Alert } from '@/lib/core/alert';
import { HOUR } from '@/lib/core/time';
import { type Batch, headlines } from './batches';
import { describeAlert, describeBriefly } from './wording';

const LISTED = 5;

/** In UTF-16 units. A message of this size fits every service, even with each character escaped. */
const LONGEST = { title: 200, text: 600, item: 140, itemUrl: 300, url: 2000 };

/** What a person is told, in plain text. Each service gives it its own form. */
export interface Message {
  id: string;
  title: string;
  text: string;
  url: string | null;
  image: string | null;
  /** A summary's best alerts. */
  items: { text: string; url: string | null }[];
}

function clip(text: string, length: number): string {
  return (text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text).toWellFormed();
}

const oneLine = (text: string, length: number): string => clip(text.replace(/\s+/g, ' ').trim(), length);

/** An address cannot be shortened, so one that is too long is left out. */
function fitting(url: string | null | undefined, length: number): string | null {
  const href = url && new URL(url).href;
  return href && href.length <= length ? href : null;
}

/** A price that waited for the morning may be gone, so its message says how old it is. */
function ageNote({ at }: Alert, now: number): string | null {
  if (now - at < HOUR) return null;
  return t('alertSeenAt', new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }));
}

function aboutOne(alert: Alert, now: number): Message {
  const { title, message } = describeAlert(alert);
  return {
    id: alert.id,
    title: oneLine(title, LONGEST.title),
    text: clip([message, ageNote(alert, now)].filter(Boolean).join('\n'), LONGEST.text),
    url: fitting(alert.url, LONGEST.url),
    image: fitting(alert.image, LONGEST.url),
    items: [],
  };
}

export function messageFor({ form, alerts }: Batch, now: number): Message {
  const [first] = alerts;
  if (first && alerts.length === 1) return aboutOne(first, now);
  const best = headlines(alerts);
  return {
    id: `summary-${alerts.at(-1)?.id}`,
    title: counted(form === 'digest' ? 'alertDigest' : 'alertSummary', alerts.length),
    text: t(best.length > LISTED ? 'alertSummaryBest' : 'alertSummaryAll'),
    url: null,
    image: null,
    items: best.slice(0, LISTED).map((alert) => ({
      text: oneLine(describeBriefly(alert), LONGEST.item),
      url: fitting(alert.url, LONGEST.itemUrl),
    })),
  };
}

/** For a place that has no links but bare addresses. */
export function withAddresses({ text, items }: Message): string {
  return [text, ...items.map((item) => [item.text, item.url].filter(Boolean).join('\n'))].join('\n\n');
}

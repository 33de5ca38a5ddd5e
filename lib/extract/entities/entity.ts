import type { Money } from '@/lib/core/money/money';

/** A date as the page wrote it. An event's hour is the venue's, so it is not moved to the user's time zone. */
export interface PageDate {
  /** Such as "2027-03-14". */
  day: string;
  /** Such as "19:30". */
  time: string | null;
  /** From UTC, such as "+01:00". */
  offset: string | null;
}

export interface OpeningHours {
  /** Monday is 0. */
  days: number[];
  /** Null where it is closed on those days. */
  span: { opens: string; closes: string } | null;
}

/** One value of a field, parsed. What does not parse as its field's form stays text. */
export type Value =
  | { form: 'text'; text: string }
  | { form: 'duration'; seconds: number }
  | { form: 'date'; date: PageDate }
  | { form: 'amount'; low: Money; high: Money | null; per: string | null }
  | { form: 'rating'; score: number; best: number; count: number | null }
  | { form: 'hours'; hours: OpeningHours };

/** How a field with several values is laid out. Without one they share a line. */
export type Layout = 'lines' | 'bullets' | 'steps' | 'prose';

export interface Field {
  /** Names its label among the extension's strings. */
  key: string;
  layout?: Layout | undefined;
  values: Value[];
}

/** A thing other than a product that a page publishes, such as a recipe. */
export interface Entity {
  kind: string;
  name: string;
  fields: Field[];
}

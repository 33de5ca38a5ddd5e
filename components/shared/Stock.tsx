import type { JSX } from 'preact';
import type { Availability } from '@/lib/core/values';
import { Badge, type Tone } from './Badge';
import { formatStock } from './format';

const TONES: Record<Availability, Tone> = {
  InStock: 'good',
  OutOfStock: 'bad',
  PreOrder: 'warn',
  BackOrder: 'warn',
  InStoreOnly: 'warn',
};

export function Stock({ availability }: { availability: Availability | null | undefined }): JSX.Element | null {
  return availability ? <Badge tone={TONES[availability]}>{formatStock(availability)}</Badge> : null;
}

import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import type { Availability } from '@/lib/core/values';
import { Badge } from './Badge';

export function Stock({ availability }: { availability: Availability | null | undefined }): JSX.Element | null {
  if (!availability) return null;
  return availability === 'InStock' ? (
    <Badge tone="good">{t('uiInStock')}</Badge>
  ) : (
    <Badge tone="bad">{t('uiSoldOut')}</Badge>
  );
}

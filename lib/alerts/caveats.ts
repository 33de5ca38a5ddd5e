import { t } from '@/lib/browser/strings';
import type { Caveat } from '@/lib/core/caveat';

export function describeCaveat(caveat: Caveat): string {
  return t(`caveat_${caveat}`);
}

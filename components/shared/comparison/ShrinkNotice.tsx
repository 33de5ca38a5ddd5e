import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import { hasShrunk } from '@/lib/comparison/packs/shrink';
import { DAY } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';
import { Notice } from '../Notice';

const MENTIONED_FOR = 90 * DAY;

export function describeShrink({ pack: { shrank, read, typed } }: Watch, now: number): string | null {
  const isNews = shrank && read && hasShrunk(shrank.from, read) && typed !== 'none' && now - shrank.at < MENTIONED_FOR;
  return isNews ? t('packShrank', shrank.from.label ?? '', read.label ?? '') : null;
}

export function ShrinkNotice({ watch }: { watch: Watch }): JSX.Element | null {
  const text = describeShrink(watch, Date.now());
  return text ? <Notice tone="warn">{text}</Notice> : null;
}

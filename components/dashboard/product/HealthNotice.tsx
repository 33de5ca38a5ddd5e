import type { JSX } from 'preact';
import { Notice } from '@/components/shared/Notice';
import { describeHealth } from '@/components/shared/wording/health';
import type { Watch } from '@/lib/core/watch';
import { healthOf } from '@/lib/tracking/health';
import { Remedy } from '../Remedy';

export function HealthNotice({ watch, now }: { watch: Watch; now: number }): JSX.Element | null {
  const health = healthOf(watch, now);
  if (health.state === 'ok') return null;
  const { label, detail, tone } = describeHealth(health);
  const remedy = health.remedy && <Remedy watch={watch} health={health} variant="secondary" />;
  return (
    <Notice tone={tone} title={label} actions={remedy}>
      {detail}
    </Notice>
  );
}

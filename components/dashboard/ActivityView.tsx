import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Badge } from '@/components/shared/Badge';
import { EmptyState } from '@/components/shared/EmptyState';
import { formatSource } from '@/components/shared/format';
import { Pending } from '@/components/shared/Pending';
import { watchHref } from '@/components/shared/route';
import { Stats } from '@/components/shared/Stats';
import { TimeAgo } from '@/components/shared/TimeAgo';
import { useLive } from '@/components/shared/use-live';
import { nameWithOption } from '@/components/shared/wording/offer';
import { describeOutcome } from '@/components/shared/wording/outcome';
import { type MessageKey, t } from '@/lib/browser/strings';
import type { Activity } from '@/lib/core/activity';
import { formatPercent } from '@/lib/core/money/change';
import { DAY, SECOND } from '@/lib/core/time';
import { listActivity } from '@/lib/storage/activity';
import { listWatches } from '@/lib/storage/watches';
import { useNow } from './use-now';
import { usePaging } from './use-paging';

const WAYS: Record<Activity['via'], MessageKey> = {
  click: 'activityViaClick',
  visit: 'activityViaVisit',
  fetch: 'activityViaFetch',
  tab: 'activityViaTab',
};

/** A click on a listing, a recipe or any other unwatched page with no price: nothing went wrong. */
const isBrowsing = ({ watchId, outcome }: Activity): boolean => watchId === null && outcome === 'no-price';

const isProblem = (entry: Activity): boolean => describeOutcome(entry.outcome).tone === 'warn' && !isBrowsing(entry);

function formatDuration(milliseconds: number): string {
  const [value, unit] =
    milliseconds < SECOND ? [Math.round(milliseconds), 'millisecond'] : [milliseconds / SECOND, 'second'];
  return value.toLocaleString(undefined, { style: 'unit', unit, maximumFractionDigits: 1 });
}

function LastDay({ log, now }: { log: Activity[]; now: number }): JSX.Element {
  const recent = log.filter((entry) => entry.at > now - DAY);
  const problems = recent.filter(isProblem).length;
  return (
    <div class="card">
      <Stats
        figures={[
          [t('activityLastDay'), recent.length.toLocaleString()],
          [t('activityWorked'), recent.length > 0 ? formatPercent(1 - problems / recent.length) : null],
          [t('activityProblems'), problems.toLocaleString()],
        ]}
      />
    </div>
  );
}

function ActivityRow({ entry, name }: { entry: Activity; name: string | undefined }): JSX.Element {
  const { label, tone } = describeOutcome(entry.outcome);
  return (
    <li class="activity">
      <div class="grow">
        <p class="truncate" dir="auto">
          {entry.watchId && name ? (
            <a class="name-link" href={watchHref(entry.watchId)}>
              {name}
            </a>
          ) : (
            entry.shop
          )}
        </p>
        <p class="muted small clamp">
          {[
            name && entry.shop,
            t(WAYS[entry.via]),
            entry.source && formatSource(entry.source),
            formatDuration(entry.durationMs),
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
      <div class="cell-lines">
        <Badge tone={isBrowsing(entry) ? 'neutral' : tone}>{label}</Badge>
        <span class="muted small">
          <TimeAgo at={entry.at} />
        </span>
      </div>
    </li>
  );
}

export function ActivityView(): JSX.Element {
  const now = useNow();
  const { value: log, error: logError } = useLive(listActivity, []);
  const { value: watches, error: watchesError } = useLive(listWatches, []);
  const names = useMemo(() => new Map(watches?.map((watch) => [watch.id, nameWithOption(watch)])), [watches]);
  const [onlyProblems, setOnlyProblems] = useState(false);
  const [shown, more] = usePaging(
    (log ?? []).filter((entry) => !onlyProblems || isProblem(entry)),
    onlyProblems,
  );

  if (!log || !watches) return <Pending error={logError ?? watchesError} />;
  if (log.length === 0) {
    return (
      <div class="card roomy">
        <EmptyState icon="activity" title={t('activityEmpty')}>
          {t('activityIntro')}
        </EmptyState>
      </div>
    );
  }
  return (
    <>
      <LastDay log={log} now={now} />
      <div class="card stack">
        <div class="row wrap spread">
          <p class="muted">{t('activityIntro')}</p>
          <label class="choice">
            <input type="checkbox" onChange={(event) => setOnlyProblems(event.currentTarget.checked)} />
            {t('activityOnlyProblems')}
          </label>
        </div>
        {shown.length === 0 && <EmptyState icon="check" title={t('activityNoProblems')} />}
        <ul class="plain-list divided">
          {shown.map((entry) => (
            <ActivityRow key={entry.id} entry={entry} name={names.get(entry.watchId ?? '')} />
          ))}
        </ul>
        {more}
      </div>
    </>
  );
}

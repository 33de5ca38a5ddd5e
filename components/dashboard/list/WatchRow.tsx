import type { JSX } from 'preact';
import { Amount } from '@/components/shared/Amount';
import { Badge } from '@/components/shared/Badge';
import { Change } from '@/components/shared/Change';
import { watchHref } from '@/components/shared/route';
import { Thumbnail } from '@/components/shared/Thumbnail';
import { TimeAgo } from '@/components/shared/TimeAgo';
import { useLive } from '@/components/shared/use-live';
import { isAtTarget, priceOf, targetOf } from '@/components/shared/watch-facts';
import { describeHealth } from '@/components/shared/wording/health';
import { describeOffer } from '@/components/shared/wording/offer';
import { t } from '@/lib/browser/strings';
import { cheapest } from '@/lib/comparison/cheapest';
import type { Watch } from '@/lib/core/watch';
import { imageOf } from '@/lib/core/watch-image';
import { groupOf } from '@/lib/storage/groups';
import { healthOf } from '@/lib/tracking/health';
import { Availability } from '../Availability';
import { CurrentPrice } from '../CurrentPrice';
import { PriceAge } from '../PriceAge';
import { Remedy } from '../Remedy';
import { Sparkline } from './Sparkline';

interface CellProps {
  watch: Watch;
  now: number;
}

function OtherOffers({ watch, now }: CellProps): JSX.Element | null {
  const { value: group = [] } = useLive(() => groupOf(watch.id), [watch.id]);
  if (group.length < 2) return null;
  const best = cheapest(group, now);
  const isBest = best?.id === watch.id;
  return (
    <Badge tone={isBest ? 'good' : 'neutral'} icon="link">
      {t(isBest ? 'watchlistCheapestOf' : 'watchlistOneOf', group.length)}
    </Badge>
  );
}

function Target({ watch }: { watch: Watch }): JSX.Element | null {
  const target = targetOf(watch);
  if (!target) return null;
  return (
    <div class="cell-lines">
      <span>
        <span class="narrow-only">{t('watchlistTarget')} </span>
        <Amount value={target} />
      </span>
      {isAtTarget(watch) && (
        <Badge tone="good" icon="check">
          {t('watchlistReached')}
        </Badge>
      )}
    </div>
  );
}

function LastCheck({ watch, now }: CellProps): JSX.Element {
  if (watch.requestedAt !== null) {
    return (
      <span class="row muted">
        <span class="spinner" />
        {t('watchChecking')}
      </span>
    );
  }
  const health = healthOf(watch, now);
  if (health.state === 'ok' && watch.lastCheck) {
    return (
      <span class="muted up-to-date">
        <TimeAgo at={watch.lastCheck.at} />
      </span>
    );
  }
  const { label, detail, tone } = describeHealth(health);
  return (
    <div class="cell-lines">
      <span title={detail}>
        <Badge tone={tone}>{label}</Badge>
      </span>
      <PriceAge watch={watch} />
      <Remedy watch={watch} health={health} variant="link" />
    </div>
  );
}

interface WatchRowProps extends CellProps {
  isSelected: boolean;
  onToggle(asRange: boolean): void;
  onTag(tag: string): void;
}

export function WatchRow({ watch, now, isSelected, onToggle, onTag }: WatchRowProps): JSX.Element {
  const { summary } = watch;
  return (
    <tr class={isSelected ? 'selected' : undefined}>
      <td class="cell-select">
        <input
          type="checkbox"
          aria-label={t('watchlistSelect', watch.name)}
          checked={isSelected}
          onClick={(event) => onToggle(event.shiftKey)}
        />
      </td>
      <td class="cell-product">
        <div class="product-cell">
          <Thumbnail src={imageOf(watch)} size={48} />
          <div class="grow">
            <a class="name-link clamp" dir="auto" href={watchHref(watch.id)} title={watch.name}>
              {watch.name}
            </a>
            <div class="row wrap product-notes">
              <span class="muted small truncate">{describeOffer(watch)}</span>
              {watch.groupKeys.length > 0 && <OtherOffers watch={watch} now={now} />}
              {watch.tags.map((tag) => (
                <button
                  key={tag}
                  type="button"
                  class="tag truncate"
                  title={t('watchlistOnlyTag', tag)}
                  onClick={() => onTag(tag)}
                >
                  {tag}
                </button>
              ))}
            </div>
          </div>
        </div>
      </td>
      <td class="cell-price">
        <div class="cell-lines">
          <CurrentPrice watch={watch} />
          <Change from={summary.first} to={priceOf(watch)} />
        </div>
      </td>
      <td class="cell-trend">
        <Sparkline prices={summary.recent} />
      </td>
      <td class="cell-stock">
        <Availability value={summary.latest?.availability} />
      </td>
      <td class="cell-target">
        <Target watch={watch} />
      </td>
      <td class="cell-check">
        <LastCheck watch={watch} now={now} />
      </td>
    </tr>
  );
}

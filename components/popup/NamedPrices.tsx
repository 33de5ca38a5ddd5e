import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Amount } from '@/components/shared/Amount';
import { Button } from '@/components/shared/Button';
import { Change } from '@/components/shared/Change';
import { Icon } from '@/components/shared/Icon';
import { watchHref } from '@/components/shared/route';
import { showFailure } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { chosenIn, describeOptions } from '@/lib/core/chosen-options';
import type { Reading } from '@/lib/core/reading';
import { findWatch } from '@/lib/storage/watches';
import { askWatching } from '@/lib/tracking/client';
import { startWatching } from './actions';
import { DashboardLink } from './DashboardLink';
import { PromptHint } from './PromptHint';
import type { ShopTab } from './tab';
import { WhichOption } from './WhichOption';
import './named-prices.css';

const MOST_SHOWN = 100;

function NamedPrice({ tab, reading }: { tab: ShopTab; reading: Reading }): JSX.Element {
  const { value: watch } = useLive(async () => (await findWatch(reading)) ?? null, [reading]);
  const [wasClicked, setClicked] = useState(false);
  const [save, isSaving] = useAction(() => {
    setClicked(true);
    return startWatching({ reading, pick: null }, tab);
  });
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    // The link takes the place of the button that had the focus.
    if (wasClicked) item.current?.querySelector('a')?.focus();
    if (watch && !tab.incognito) askWatching('recordClick', { reading, durationMs: 0 }).catch(showFailure);
  }, [watch?.id]);
  const { price, options } = reading;
  const name = describeOptions(chosenIn(options));
  return (
    <li ref={item} class="row wrap">
      <span class="grow clamp" dir="auto">
        {name}
      </span>
      <Change from={watch?.summary.first} to={price?.value} />
      <span class="named-price">
        <strong>{price && <Amount value={price.value} isRange={price.isRange} />}</strong>
        {price?.period && <span class="muted small">{t(`period_${price.period}`)}</span>}
      </span>
      {watch ? (
        <DashboardLink small hash={watchHref(watch.id)}>
          <Icon name="check" size={14} />
          {t('listWatched')}
        </DashboardLink>
      ) : (
        <Button small icon="bell" aria-label={t('namedPriceWatch', name)} busy={isSaving} onClick={() => save()}>
          {t('listWatchTicked')}
        </Button>
      )}
      {watch && <WhichOption tab={tab} reading={reading} watch={watch} />}
    </li>
  );
}

/** A page's plans, flights and the like, each to be watched by itself. */
export function NamedPrices({ tab, readings }: { tab: ShopTab; readings: Reading[] }): JSX.Element {
  return (
    <section class="named-prices">
      <h2 class="muted small">{t('namedPricesTitle', readings.length)}</h2>
      <ul class="plain-list">
        {readings.slice(0, MOST_SHOWN).map((reading) => (
          <NamedPrice key={reading.price?.element} tab={tab} reading={reading} />
        ))}
        {readings.length > MOST_SHOWN && <li class="muted small">{t('namedPricesMore', MOST_SHOWN)}</li>}
      </ul>
      <PromptHint url={tab.url} />
    </section>
  );
}

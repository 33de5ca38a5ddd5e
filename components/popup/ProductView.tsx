import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { Icon } from '@/components/shared/Icon';
import { LoadError } from '@/components/shared/LoadError';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import type { PageResult } from '@/lib/core/page-result';
import type { Price, Reading } from '@/lib/core/reading';
import { lacksPrice } from '@/lib/llm/need';
import { findWatch } from '@/lib/storage/watches';
import { choosePrice, startWatching } from './actions';
import {
  Details,
  LastLook,
  ModelAssist,
  NamedPrices,
  OtherShops,
  Watched,
  WatchedOptions,
  WhichOption,
} from './lazy-views';
import { Options } from './options/Options';
import { PriceBlock } from './PriceBlock';
import { ProductHeader } from './ProductHeader';
import { PromptHint } from './PromptHint';
import { priceListsOf } from './price-lists';
import { Rivals } from './Rivals';
import { SecondPrices } from './SecondPrices';
import type { ShopTab } from './tab';
import { useWatchFocus } from './use-watch-focus';
import { WrongPrice } from './WrongPrice';

interface ProductViewProps {
  tab: ShopTab;
  result: PageResult<Reading>;
  onResult(result: PageResult): void;
  dataLink: ComponentChildren;
  named: Reading[];
  /** The view of a page that has only named prices. */
  namedView: JSX.Element;
}

export function ProductView({
  tab,
  result,
  named: allNamed,
  onResult,
  dataLink,
  namedView,
}: ProductViewProps): JSX.Element {
  const { reading } = result;
  const { value: watch, error } = useLive(async () => (await findWatch(reading)) ?? null, [reading]);
  const [wantsWatch, setWantsWatch] = useState(false);
  const [showsDetails, setShowsDetails] = useState(false);
  const { choices, named, isOnlyNamed } = priceListsOf(reading, allNamed, Boolean(watch));

  const [choose] = useAction(async (choice: Price) => {
    const settled = await choosePrice(tab, choice, reading.sure);
    onResult(settled);
    setWantsWatch(false);
    if (wantsWatch) await startWatching(settled, tab);
  });
  const [save, isSaving] = useAction(() => startWatching(result, tab));
  const onWatch = (): void => (choices.length > 0 ? setWantsWatch(true) : save());

  const watchArea = useWatchFocus(watch, reading);

  if (isOnlyNamed) return namedView;
  return (
    <>
      <ProductHeader result={result} />
      <PriceBlock tab={tab} reading={reading}>
        {!reading.isOffShow && <WrongPrice tabId={tab.id} reading={reading} />}
      </PriceBlock>
      {watch === null && !tab.incognito && <LastLook tabId={tab.id} reading={reading} />}
      <Options tab={tab} reading={reading} onResult={onResult} />
      {choices.length > 0 && <Rivals tab={tab} choices={choices} holdsUpWatch={wantsWatch} onChoose={choose} />}
      {reading.secondPrices?.[0] && <SecondPrices tab={tab} prices={reading.secondPrices} onChoose={choose} />}
      {!reading.isOffShow && lacksPrice(reading, 'click') && (
        <ModelAssist tabId={tab.id} result={result} incognito={tab.incognito} onResult={onResult} />
      )}
      <OtherShops reading={reading} />
      {error !== undefined && <LoadError error={error} />}
      {watch !== undefined && <WhichOption tab={tab} reading={reading} watch={watch} />}
      <div class="watch-area" ref={watchArea}>
        {watch && <Watched watch={watch} reading={reading} />}
        {watch === null && (
          <>
            <Button variant="primary" class="watch-button" icon="bell" busy={isSaving} onClick={onWatch}>
              {t('popupWatch')}
            </Button>
            <PromptHint url={reading.url} />
          </>
        )}
      </div>
      {watch === null && reading.options.length > 0 && <WatchedOptions reading={reading} />}
      <details class="details" onToggle={(event) => setShowsDetails(event.currentTarget.open)}>
        <summary class="row spread">
          {t('popupDetails')}
          <Icon name="chevronDown" />
        </summary>
        {showsDetails && (
          <Details tab={tab} result={result} onResult={onResult}>
            {dataLink}
          </Details>
        )}
      </details>
      {named.length > 0 && <NamedPrices tab={tab} readings={named} />}
    </>
  );
}

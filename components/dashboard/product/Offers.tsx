import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Badge } from '@/components/shared/Badge';
import { Button } from '@/components/shared/Button';
import { FigureAmount } from '@/components/shared/comparison/FigureAmount';
import { basisName } from '@/components/shared/comparison/target-choices';
import { describeGap } from '@/components/shared/comparison/wording';
import { Notice } from '@/components/shared/Notice';
import { pageHref } from '@/components/shared/route';
import { useAction } from '@/components/shared/use-action';
import { describeOffer } from '@/components/shared/wording/offer';
import { t } from '@/lib/browser/strings';
import { cheapest, fairYardstick, rankOffers, standingsOf, unitOf } from '@/lib/comparison/compare';
import { describeShipping, shippingOfOffer } from '@/lib/comparison/offer-figures';
import { gapOf, priceOf, pricesAt } from '@/lib/comparison/prices';
import { sameMoney } from '@/lib/core/money/money';
import type { Basis } from '@/lib/core/product-state';
import type { Watch } from '@/lib/core/watch';
import { unlink } from '../product-actions';
import { RateNote } from '../RateNote';
import { ShippingButton } from '../shipping/ShippingDialog';
import { OfferRow } from './OfferRow';
import type { Shown } from './shown';

/** The product's offers, the cheapest first, by whichever basis the user chooses. */
export function Offers({ watch, product, terms, now }: Shown): JSX.Element {
  const [chosen, setChosen] = useState<Basis>();
  const [takeOut] = useAction(unlink);
  const prices = pricesAt(now);
  const fair = fairYardstick(product, terms, prices);
  const yardstick = { ...fair, basis: chosen ?? fair.basis };
  const standings = standingsOf(product, yardstick, terms, prices);
  const best = cheapest(product, yardstick, terms, prices);
  const lacksRate = product.some(prices) && !cheapest(product, { ...fair, basis: 'price' }, terms, prices);
  const bases = (['price', 'delivered', unitOf(product, terms)] as const).filter((basis) => basis !== null);

  const badgesOf = (offer: Watch): JSX.Element => {
    const gap = gapOf(offer, now);
    return (
      <>
        {offer === best?.watch && <Badge tone="good">{t('groupCheapest')}</Badge>}
        {offer === watch && <Badge>{t('groupThisOne')}</Badge>}
        {gap && <Badge tone={gap === 'sold-out' ? 'bad' : 'warn'}>{describeGap(gap)}</Badge>}
      </>
    );
  };
  const notesOf = (offer: Watch): JSX.Element => {
    const standing = standings.find((each) => each.watch === offer);
    return (
      <>
        <ShippingButton shop={offer.shop} currency={priceOf(offer)?.currency ?? null} terms={terms}>
          {describeShipping(shippingOfOffer(offer, terms))}
        </ShippingButton>
        {standing && !sameMoney(standing.amount, priceOf(offer)) && (
          <span class="small">
            <FigureAmount figure={standing} basis={yardstick.basis} />
          </span>
        )}
      </>
    );
  };

  return (
    <>
      <fieldset class="row wrap chips" aria-label={t('compareBy')}>
        {bases.map((basis) => (
          <Button key={basis} small aria-pressed={basis === yardstick.basis} onClick={() => setChosen(basis)}>
            {basisName(basis)}
          </Button>
        ))}
      </fieldset>
      <ul class="plain-list divided offers">
        {rankOffers(product, yardstick, terms, prices).map((offer) => (
          <OfferRow
            key={offer.id}
            watch={offer}
            title={describeOffer(offer)}
            subtitle={offer.name}
            badges={badgesOf(offer)}
            notes={notesOf(offer)}
          >
            <Button small variant="quiet" aria-label={t('groupUnlinkShop', offer.shop)} onClick={() => takeOut(offer)}>
              {t('groupUnlink')}
            </Button>
          </OfferRow>
        ))}
      </ul>
      {lacksRate && (
        <Notice>
          {t('compareNoRate')} <a href={pageHref('shipping')}>{t('compareSetRates')}</a>
        </Notice>
      )}
      {!best && !lacksRate && product.some(prices) && (
        <Notice>{t(yardstick.basis === 'delivered' ? 'compareNoShipping' : 'compareNoPack')}</Notice>
      )}
      <RateNote figures={standings} />
    </>
  );
}

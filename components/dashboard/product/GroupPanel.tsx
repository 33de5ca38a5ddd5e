import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Badge } from '@/components/shared/Badge';
import { Button } from '@/components/shared/Button';
import { LoadError } from '@/components/shared/LoadError';
import { Stock } from '@/components/shared/Stock';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { describeOffer } from '@/components/shared/wording/offer';
import { t } from '@/lib/browser/strings';
import { cheapest } from '@/lib/comparison/cheapest';
import { suggestLinks } from '@/lib/comparison/suggestions';
import type { Watch } from '@/lib/core/watch';
import { listWatches } from '@/lib/storage/watches';
import { askWatching } from '@/lib/tracking/client';
import { arrangeWatches, EVERYTHING } from '../list/query';
import { Panel } from '../Panel';
import { LinkChoices, LinkDialog } from './LinkDialog';
import { OfferRow } from './OfferRow';

interface GroupProps {
  watch: Watch;
  /** `watch`, then the other watches of its product. */
  group: Watch[];
  now: number;
}

function Offers({ watch, group, now }: GroupProps): JSX.Element {
  const best = cheapest(group, now);
  const rest = arrangeWatches(
    group.filter((offer) => offer !== best),
    { ...EVERYTHING, sort: 'cheapest' },
    now,
  );
  const [unlink] = useAction(async (offer: Watch) => {
    const partner = group.find((other) => other !== offer) ?? watch;
    await askWatching('unlinkWatch', { id: offer.id });
    showToast(t('groupUnlinked', offer.shop), () => askWatching('linkWatches', { id: partner.id, otherId: offer.id }));
  });

  const badgesOf = (offer: Watch): JSX.Element => (
    <>
      {offer === best && <Badge tone="good">{t('groupCheapest')}</Badge>}
      {offer === watch && <Badge>{t('groupThisOne')}</Badge>}
      {offer.summary.latest?.availability === 'OutOfStock' && <Stock availability="OutOfStock" />}
    </>
  );
  return (
    <ul class="plain-list divided">
      {(best ? [best, ...rest] : rest).map((offer) => (
        <OfferRow
          key={offer.id}
          watch={offer}
          title={describeOffer(offer)}
          subtitle={offer.name}
          badges={badgesOf(offer)}
        >
          <Button small variant="quiet" aria-label={t('groupUnlinkShop', offer.shop)} onClick={() => unlink(offer)}>
            {t('groupUnlink')}
          </Button>
        </OfferRow>
      ))}
    </ul>
  );
}

/** The product's offers at other shops, and the ways to add one. */
export function GroupPanel({ watch, group, now }: GroupProps): JSX.Element {
  const { value: all = [], error } = useLive(listWatches, []);
  const [isChoosing, setChoosing] = useState(false);
  const suggestions = useMemo(() => suggestLinks(group, all), [group, all]);
  const outsiders = all.filter((other) => !group.some((member) => member.id === other.id));
  const [link] = useAction(async (other: Watch) => {
    await askWatching('linkWatches', { id: watch.id, otherId: other.id });
    setChoosing(false);
    showToast(t('groupLinked', other.shop));
  });

  return (
    <Panel title={t('groupTitle')} intro={t(group.length > 1 ? 'groupIntro' : 'groupAlone')}>
      {group.length > 1 && <Offers watch={watch} group={group} now={now} />}
      {suggestions.length > 0 && (
        <>
          <h3>{t('groupSuggestions')}</h3>
          <LinkChoices watches={suggestions} onLink={link} />
        </>
      )}
      {outsiders.length > 0 && (
        <div>
          <Button small icon="link" onClick={() => setChoosing(true)}>
            {t('groupLinkAnother')}
          </Button>
        </div>
      )}
      {!!error && <LoadError error={error} />}
      {isChoosing && <LinkDialog watches={outsiders} onLink={link} onClose={() => setChoosing(false)} />}
    </Panel>
  );
}

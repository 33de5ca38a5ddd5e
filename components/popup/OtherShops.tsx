import type { JSX } from 'preact';
import { Badge } from '@/components/shared/Badge';
import { conditionNote, formatAgo } from '@/components/shared/format';
import { LoadError } from '@/components/shared/LoadError';
import { Stock } from '@/components/shared/Stock';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { Reading } from '@/lib/core/reading';
import type { Watch } from '@/lib/core/watch';
import { watchedElsewhere } from '@/lib/storage/groups';
import { bestSaving } from './saving';
import { WatchRow } from './WatchRow';

function notesOf({ condition, summary }: Watch): (string | false | null)[] {
  return [conditionNote(condition), summary.lastSure && t('popupSeen', formatAgo(summary.lastSure.lastAt))];
}

/** The same product at the other shops where it is watched. */
export function OtherShops({ reading }: { reading: Reading }): JSX.Element | null {
  const { value: others, error } = useLive(() => watchedElsewhere(reading), [reading]);
  if (error) return <LoadError error={error} />;
  if (!others?.length) return null;

  const best = bestSaving(reading, others, Date.now());
  const badgeOf = (watch: Watch): JSX.Element | false =>
    watch === best?.watch ? (
      <Badge tone="good">{t('popupCheaperBy', formatMoney(best.saving))}</Badge>
    ) : (
      watch.summary.latest?.availability === 'OutOfStock' && <Stock availability="OutOfStock" />
    );
  return (
    <section aria-labelledby="other-shops-title">
      <h2 id="other-shops-title" class="section-title">
        {t('popupOtherShops')}
      </h2>
      <ul class="plain-list">
        {others
          .toSorted((a, b) => Number(b === best?.watch) - Number(a === best?.watch))
          .map((watch) => (
            <WatchRow key={watch.id} watch={watch} title={watch.shop} notes={notesOf(watch)} badge={badgeOf(watch)} />
          ))}
      </ul>
    </section>
  );
}

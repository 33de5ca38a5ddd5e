import type { JSX } from 'preact';
import { PriceChart } from '@/components/shared/chart/PriceChart';
import { Pending } from '@/components/shared/Pending';
import { useLoaded } from '@/components/shared/use-loaded';
import { t } from '@/lib/browser/strings';
import type { Line } from '@/lib/comparison/basket/parcel';
import type { Plan } from '@/lib/comparison/basket/plan';
import { totalsOf } from '@/lib/comparison/basket/totals';
import { type Money, sameMoney } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import type { Terms } from '@/lib/core/terms';
import { historyOf } from '@/lib/storage/history';
import { Panel } from '../Panel';

interface TotalChartProps {
  lines: Line[];
  plan: Plan;
  target: Money | null;
  terms: Terms;
}

async function loadTotals({ lines, plan, terms }: TotalChartProps): Promise<Observation[]> {
  const offers = lines.flatMap(({ product }) => product);
  const histories = new Map(await Promise.all(offers.map(async ({ id }) => [id, await historyOf(id)] as const)));
  const totals: Observation[] = [];
  for (const total of totalsOf(lines, histories, plan.split.amount.currency, terms, Date.now())) {
    totals.push(total);
    // Each point is a search of its own, and the page must answer in between.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return totals;
}

export function TotalChart(props: TotalChartProps): JSX.Element {
  const { value: series, error } = useLoaded(
    async () => [{ label: '', history: await loadTotals(props) }],
    [props.plan],
  );
  const prices = series?.[0]?.history.flatMap(({ price }) => price ?? []) ?? [];
  const hasMoved = prices.some((price) => !sameMoney(price, prices[0] ?? null));
  return (
    <Panel title={t('basketHistory')} intro={series && t(hasMoved ? 'basketHistoryIntro' : 'basketHistoryNone')}>
      {!series ? (
        <Pending error={error} />
      ) : (
        hasMoved && <PriceChart series={series} target={props.target} height={180} />
      )}
    </Panel>
  );
}

import { inject } from '@/lib/browser/page-script';
import { t } from '@/lib/browser/strings';
import { currentSeries } from '@/lib/core/history';
import type { Observation } from '@/lib/core/observation';
import type { Watch } from '@/lib/core/watch';
import { historyOf } from '@/lib/storage/history';
import { browsing } from '@/lib/storage/seen';
import { watchesAt } from '@/lib/storage/watches';
import type { Sighting } from '@/lib/tracking/visits';

/** All that goes into a page, and only once the user has clicked the chip. */
export interface ChartData extends Pick<Watch, 'summary'> {
  history: Observation[];
}

export type ChipApi = { show(path: string, watchId: string, label: string): void };
export type ChartApi = { draw(data: ChartData): void };

/** Puts the chip beside the price that the visit has read, so it costs no reading of its own. */
export async function injectChip(tabId: number, { watch, reading }: Sighting): Promise<void> {
  const path = reading.sure && reading.price?.element;
  if (!path || !(await browsing.get()).showsChip) return;
  await inject<ChipApi>(tabId, 'chip')('show', path, watch.id, t('chipLabel'));
}

/** A tab gets the history of a watch of its own page, and of no other. */
export async function injectChart(tabId: number, url: string, watchId: string): Promise<void> {
  const watch = (await watchesAt(url)).find(({ id }) => id === watchId);
  if (!watch || !(await browsing.get()).showsChip) throw new Error('This page has no chart.');
  await inject<ChartApi>(tabId, 'chip-chart')('draw', {
    summary: watch.summary,
    history: currentSeries(await historyOf(watchId)),
  });
}

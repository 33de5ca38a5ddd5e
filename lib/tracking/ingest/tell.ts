import { describeCaveat } from '@/lib/alerts/caveats';
import type { News } from '@/lib/alerts/judge';
import { optionNameOf } from '@/lib/alerts/option-name';
import { t } from '@/lib/browser/strings';
import { raiseAbout } from '@/lib/comparison/alerts/tell';
import type { Caveat } from '@/lib/core/caveat';
import type { Watch } from '@/lib/core/watch';
import { productAround } from '@/lib/storage/groups';
import type { Occasion, PriceBreak } from './step';

const STALLS = {
  'visits-only': ['alertVisitsOnly', 'healthVisitsOnlyDetail'],
  'which-option': ['alertWhichOption', 'healthWhichOptionDetail'],
  gone: ['alertLost', 'healthGoneDetail'],
  'no-price': ['alertLost', 'healthNoPriceDetail'],
} as const;

const FALLS: News['kind'][] = ['drop', 'lowest', 'target'];
const GUESSES: News['kind'][] = ['maybe-changed', 'maybe-back'];

function comparable(news: News[], priceBreak: PriceBreak | undefined): News[] {
  if (!priceBreak) return news;
  if (priceBreak === 'smaller-pack') return news.filter(({ kind }) => !FALLS.includes(kind));
  if (priceBreak === 'new-view')
    return news.filter(({ kind }) => kind === 'target').map((item) => ({ ...item, previous: null }));
  if (priceBreak !== 'maybe-other' || news.length === 0) return [];
  const isBack = news.some(({ kind }) => kind === 'restock' || kind === 'maybe-back');
  return [{ kind: isBack ? 'maybe-back' : 'maybe-changed', price: null, previous: null }];
}

/** The news that holds up, and that the user does not have already. */
export function worthTelling(news: News[], priceBreak: PriceBreak | undefined, { via }: Occasion): News[] {
  // Whoever clicks sees for themselves what the price or the stock may be.
  return comparable(news, priceBreak).filter(({ kind }) => !(via === 'click' && GUESSES.includes(kind)));
}

/** A guess says why it is only one, which often spares the user a look. */
export function explained(news: News, caveat: Caveat | undefined): News {
  return caveat && GUESSES.includes(news.kind) ? { ...news, lines: [describeCaveat(caveat)] } : news;
}

export async function tellOfStall(watch: Watch, stall: keyof typeof STALLS, at: number): Promise<void> {
  const { id, name, url } = watch;
  const option = optionNameOf(watch);
  const [title, why] = STALLS[stall];
  const subject = option ? t('alertWithOption', name, option) : name;
  const words = { title: t(title, subject), lines: [t(why)] };
  await raiseAbout(await productAround(watch), { kind: 'attention', at, watchId: id, name, url, ...words });
}

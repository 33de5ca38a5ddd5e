import { NO_ALERT_MEMORY, NO_PACK, NO_PRODUCT_STATE } from './blanks';
import { NO_HISTORY } from './history';
import { offerKey, offerUrl, pageKey, shopOf } from './offer';
import { productKeys } from './product-keys';
import type { Preferences, Watch } from './watch';

const DEFAULT_PREFERENCES: Omit<Preferences, 'name'> = {
  renamed: false,
  notes: '',
  tags: [],
  rule: { kind: 'default' },
  pick: null,
  intervalHours: null,
  paused: false,
  rushUntil: null,
  linkId: null,
  unlinked: false,
  product: NO_PRODUCT_STATE,
  pack: NO_PACK,
};

/** The key of a watch whose plain one is taken, as when a shop gives an old address to a new product. */
export function ownOfferKey(watch: Watch): string {
  return `${offerKey(watch)} #${watch.id}`;
}

/** Brings the indexed fields in line with the rest. Every watch passes through here on its way to the store. */
export function withKeys(watch: Watch): Watch {
  const groupKeys = [...(watch.unlinked ? [] : productKeys(watch)), ...(watch.linkId ? [`link:${watch.linkId}`] : [])];
  const key = watch.offerKey.endsWith(` #${watch.id}`) ? ownOfferKey(watch) : offerKey(watch);
  return { ...watch, shop: shopOf(watch.url), offerKey: key, groupKeys };
}

/** A watch of an address that has not been read. */
export function newWatch(address: string, now: number, fields: Partial<Watch> = {}): Watch {
  return withKeys({
    id: crypto.randomUUID(),
    offerKey: '',
    groupKeys: [],
    url: offerUrl(address),
    shop: '',
    variantId: null,
    options: [],
    choice: 'as-loaded',
    createdAt: now,
    pageName: null,
    variant: null,
    period: null,
    condition: null,
    image: null,
    brand: null,
    seller: null,
    sku: null,
    gtin: null,
    mpn: null,
    custom: {},
    name: pageKey(address),
    ...DEFAULT_PREFERENCES,
    allowed: false,
    check: { state: 'unopened' },
    lastCheck: null,
    failures: 0,
    requestedAt: null,
    freshAsOf: null,
    isCorrected: false,
    pricedAs: null,
    listed: null,
    alertMemory: NO_ALERT_MEMORY,
    summary: NO_HISTORY,
    ...fields,
  });
}

// What the parts of a watch start as.
import type { AlertMemory, PriceMemory } from './alert-rule';
import type { PackSizes } from './pack';
import type { ProductState } from './product-state';

export const NO_PRICE_MEMORY: PriceMemory = { peak: null, told: null, levels: [] };
export const NO_ALERT_MEMORY: AlertMemory = {
  prices: {},
  stock: null,
  stockByView: {},
  toldStep: null,
  pageSaysInStock: false,
  saidMaybe: false,
  guesses: [],
  saidPickLost: false,
  saidLost: false,
};

export const NO_PACK: PackSizes = { read: null, typed: null, shrank: null };

export const NO_PRODUCT_STATE: ProductState = {
  alert: null,
  memory: null,
  baskets: {},
  snoozedUntil: null,
  bought: null,
  notSameAs: [],
};

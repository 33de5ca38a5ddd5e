/** What is known of a marketplace too large to leave to general evidence. */
export interface Marketplace {
  host: RegExp;
  /** Matches a product page's path, and captures the product's id. */
  productPath: RegExp;
  /** The shortest path of that page, with "$1" for the id, and the only parameters that change what it shows. */
  shortPath: string;
  parameters: string[];
  /** The field with the id of the product on show. A family's address shows now one of its sizes, now another. */
  idField?: string;
  /** The chosen size, colour and the like, where each has an id of its own. They describe the offer, and the id tells it. */
  chosenValues?: string;
  title: string;
  /** The blocks that hold the price of the offer that the buy button takes. */
  price: string;
}

export const MARKETPLACES: Marketplace[] = [
  {
    host: /(?:^|\.)amazon\.[a-z.]{2,6}$/,
    productPath: /^.*?\/(?:dp|gp\/product|gp\/aw\/d)\/([A-Z0-9]{10})(?:\/.*)?$/,
    shortPath: '/dp/$1',
    parameters: ['smid', 'th', 'psc'],
    idField: 'input#ASIN',
    chosenValues: '[id^=variation_] :is(.selection,.a-dropdown-prompt),[id^=inline-twister-expanded-dimension-text]',
    title: '#productTitle',
    price:
      '.priceToPay,.apexPriceToPay,#corePrice_feature_div,#priceblock_ourprice,#priceblock_dealprice,#priceblock_saleprice,#price_inside_buybox,#newBuyBoxPrice',
  },
  {
    host: /(?:^|\.)ebay\.[a-z.]{2,6}$/,
    productPath: /^\/itm\/(?:.*\/)?(\d+)\/?$/,
    shortPath: '/itm/$1',
    parameters: ['var'],
    title: '.x-item-title__mainTitle,#itemTitle',
    price: '.x-price-primary,#prcIsum,#mm-saleDscPrc,#prcIsum_bidPrice',
  },
];

/** Whether each size or colour at this address's shop is a product of its own. */
export function hasPageForEachVariant(url: string): boolean {
  return marketplaceOf(new URL(url))?.idField !== undefined;
}

export function marketplaceOf(url: URL): Marketplace | undefined {
  return MARKETPLACES.find(({ host }) => host.test(url.hostname));
}

import { MARKETPLACES } from './marketplaces';

const anyOf = (names: string): RegExp => new RegExp(`^(?:${names.trim().split(/\s+/).join('|')})$`, 'i');

/** Query parameters that say how a visitor arrived. */
export const TRACKING_PARAMETER = anyOf(`
  utm_.* mtm_.* pk_.* mc_.* hsa_.* _hs.* pd_rd_.* pf_rd_.* _trk.* gad_.* ga_.* _ga _gl _kx .*clid .*click_?id gclsrc
  [gw]braid srsltid igshid epik ref_.* referr?er aff aff_.* affid affiliate.* awc sv1 sv_campaign_id cjevent cjdata
  irgwc ranmid raneaid ransiteid tduid campaign.* cmpid spm scm _pos _sid _ss _psq _fid pr_prod_strat pr_rec_.*
  pr_ref_pid pr_seq queryid search_?id pos position list_?(?:pos|position|name) search_?(?:pos|position|rank)
  trk tracking_?id a_[abc]id cm_(?:re|mmc|sp) show-uid
`);

/** Parameters that sign a visitor in or say who they are. */
export const LOGIN_PARAMETER = anyOf(`
  .*sess(?:ion)?_?id session oscsid zenid (?:.*[_-])?token (?:access|auth|id|login|csrf)token auth auth_.* jwt otp
  api_?key password passwd pwd e-?mail login autologin signature _?(?:wp)?nonce csrf.* form_key
`);

/** Parameters that make a shop do something. */
export const ACTION_PARAMETER = anyOf(`
  add add[_-]?(?:to|2)[_-]?.* added[_-]to[_-].* add[_-]?(?:item|product|cart) remove.* delete.* undo_item empty[_-]?cart
  clear[_-]?cart buy buy[_-]?now order_again quantity qty checkout log[_-]?out sign[_-]?out unsubscribe wc-ajax
  (?:apply_)?coupon(?:_code)? discount(?:_code)?
`);

/** Parameters whose value names a page on some shops and an action on others. */
export const COMMAND_PARAMETER = anyOf(
  'action act do cmd task op fnc mode route controller main_page dispatch cl page',
);
export const ACTION_VALUE =
  /(?:^|[^a-z])(?:add|buy|remove|delete|order|account)(?:$|[^a-z])|^add(?:to|2|item|prod)|cart\b|basket\b|checkout|log_?(?:out|off)|sign_?out/i;

/** Parameters that name the product where the path does not, and a referrer or a session elsewhere. */
export const REFERENCE_PARAMETER = anyOf('ref sid');

/** Path segments of checkouts, accounts and actions. */
export const ACTION_SEGMENT = anyOf(`
  add[_-]?to[_-]?(?:cart|basket|bag|wishlist) cart[_-]?add add[_-]?cart checkouts? buy[_-]?now (?:my[_-]?)?account
  (?:customer[_-])?log[_-]?(?:in|out|off) sign[_-]?(?:in|out) wp-login wp-admin unsubscribe kasse (?:mein-)?konto
  abmelden anmelden commande (?:mon-)?compte d[eé]connexion connexion (?:mi-)?cuenta cerrar-sesion (?:minha-)?conta
  afrekenen uitloggen wyloguj
`);

/** Path segments of carts. */
export const CART_SEGMENT = anyOf(`
  (?:shopping[_-]?)?(?:cart|basket) warenkorb panier carrito carrello carrinho winkelwagen winkelmand koszyk varukorg
  handlekurv ostoskori kosik sepet korzina
`);

export const ACTION_VERB = anyOf('(?:add|remove|delete|update|change|clear|ajout).*');
export const PRODUCT_SEGMENT = anyOf('p products? produkte? produits? productos? prodott[oi] produtos?');
export const PRODUCT_SLUG = /\p{L}{3}-\p{L}{3}/u;

/** Paths that count a click and pass the visitor on. */
export const REDIRECT_PATH = /\/(?:click|clk|track|redirect\w*|redir|out|go)(?:\.\w{2,4})?\/?$/i;

/** Parameters that choose among one page's variants. */
export const VARIANT_PARAMETER = anyOf('variant variant_?id variation variation_id attribute_.*');

/** Platforms that reach one product by many addresses. `path` is the one that is kept. */
export const PLATFORM_ADDRESSES: { host: RegExp; pattern: RegExp; path: string; parameters?: string[] }[] = [
  ...MARKETPLACES.map(({ host, productPath, shortPath, parameters }) => ({
    host,
    pattern: productPath,
    path: shortPath,
    parameters,
  })),
  { host: /(?:^|\.)flipkart\.com$/, pattern: /(\/p\/itm\w+)$/, path: '$1', parameters: ['pid', 'lid'] },
  {
    host: /(?:^|\.)walmart\.(?:com|ca)$/,
    pattern: /(\/ip\/)/,
    path: '$1',
    parameters: ['selectedSellerId', 'selectedOfferId', 'conditionGroupCode', 'conditionCode'],
  },
  // Shopify, on any host.
  { host: /./, pattern: /\/collections\/[^/]+(\/products\/[^/]+\/?)$/, path: '$1' },
];

/** Kept for a platform, because they change what its page shows, but no part of an offer's identity. */
export const DISPLAY_PARAMETER = anyOf('th psc');

/** Where a marketplace keeps its sellers' pages, and a comparison site its ways out to them. */
export const SELLER_PATH = /\/(?:sellers?|merchants?|vendors?|dealers?|out|go(?:to)?|click\w*|redir\w*)(?:[/.]|$)/i;

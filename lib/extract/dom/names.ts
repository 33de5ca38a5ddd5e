/** What developers' class names and ids say of an element, whatever the shop's language. */
const NAME_WORDS = {
  price: 'price prices pricing preis prix precio prezzo preco prijs pris cena fiyat gia cost amount money',
  current: 'current final now sale special actual our selling sales new discounted reduced offer main primary pay buy',
  former:
    'old was former origin org strike strikethrough striked struck crossed compare msrp rrp uvp previous before original orig oldprice wasprice listprice streichpreis barre tachado',
  regular: 'regular list retail standard',
  saving: 'save saving savings saved discount off badge coupon voucher promo promotion rebate points reward rewards',
  shipping: 'shipping delivery ship postage freight versand livraison',
  instalment:
    'installment installments instalment finance financing monthly month klarna afterpay affirm credit parcela parcelas cuotas emi leasing',
  unit: 'unit per ppu cup grundpreis',
  net: 'net netto excl excluding ex exvat without ht',
  gross: 'gross brutto incl including inc',
  member: 'member members club loyalty subscription subscribe plan',
  related:
    'related recommended recommendation recommendations recommend recs upsell crosssell cross similar also recently viewed carousel slider swiper slick owl sponsored accessories accessory bundle addons suggestions together warranty',
  card: 'card tile thumb teaser',
  chrome:
    'nav navbar navigation menu megamenu footer minicart minibasket drawer announcement breadcrumb breadcrumbs sidebar cookie newsletter',
  masthead: 'header masthead topbar cart basket bag',
  overlay: 'modal popup popover tooltip dialog overlay dropdown',
  prose: 'description review reviews comment comments faq question questions',
  product: 'product pdp detail details buybox summary',
  title: 'title name heading headline',
  selected: 'selected active checked',
  cents: 'cents cent decimal decimals fraction sup super superscript penny',
  stock: 'stock availability available inventory',
  sku: 'sku',
  quantity: 'quantity qty',
  logo: 'logo',
  filter: 'filter filters facet facets refinement refinements',
} as const;

export type NameWord = keyof typeof NAME_WORDS;

/** One bit for each kind of word, so that an element's words and its ancestors' combine cheaply. */
export const NAMED = {} as Record<NameWord | 'hidden' | 'struck', number>;
const bitsByWord = new Map<string, number>();
[...Object.keys(NAME_WORDS), 'hidden', 'struck'].forEach((kind, index) => {
  NAMED[kind as NameWord] = 1 << index;
  for (const word of NAME_WORDS[kind as NameWord]?.split(' ') ?? []) bitsByWord.set(word, 1 << index);
});

const HIDING_CLASS = /(?:^|\s)(?:(?:is|u|a|aok|js|ng|tw)-)?(?:hidden|hide|d-none|invisible|display-?none)(?:\s|$)/;
// "hidden tablet:block" and "d-none d-md-flex" show on a wide screen.
const RESPONSIVE_CLASS = /(?:\S:|-(?:sm|md|lg|xl)-)!?(?:block|flex|grid|inline|table)/;
const STRIKING_CLASS =
  /(?:^|(?<!has|with|no)[\s_-])(?:line-through|strike|strikethrough|striked|struck|crossed)(?:[\s_-]|$)/;
// A word before a colon is a condition, as in "before:block", and so matches none of ours.
const WORD = /[A-Z]?[a-z]+:?|[A-Z]+(?![a-z])/g;

/** "price-and-shipping" holds both, so its second word says nothing of an amount in it. "toolbar-amount" counts products. */
const MISLEADING = /(?<=price)[-_]?and[-_]?(?:shipping|delivery)|(?<=toolbar|results?)[-_]?amount/gi;

const LONGEST_NAMES = 600;

const known = new Map<string, number>();
const KNOWN_LIMIT = 20_000;

/** The kinds of word in a class name or id, as bits of `NAMED`. */
export function wordsIn(names: string): number {
  let bits = known.get(names);
  if (bits !== undefined) return bits;
  bits = 0;
  for (const word of names.slice(0, LONGEST_NAMES).replace(MISLEADING, '').match(WORD) ?? []) {
    const lower = word.toLowerCase();
    bits |= bitsByWord.get(lower) ?? (lower.includes('price') || lower.includes('preis') ? NAMED.price : 0);
  }
  if (HIDING_CLASS.test(names) && !RESPONSIVE_CLASS.test(names)) bits |= NAMED.hidden;
  if (STRIKING_CLASS.test(names)) bits |= NAMED.struck;
  if (known.size > KNOWN_LIMIT) known.clear();
  known.set(names, bits);
  return bits;
}

const CODES =
  'AED ALL AMD ARS AUD AZN BAM BDT BGN BHD BOB BRL BYN CAD CHF CLP CNY COP CRC CZK DKK DOP DZD EGP EUR GBP GEL GHS ' +
  'GTQ HKD HNL HRK HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KRW KWD KZT LAK LBP LKR LYD MAD MDL MKD MMK ' +
  'MNT MOP MUR MXN MYR NGN NIO NOK NPR NZD OMR PAB PEN PHP PKR PLN PYG QAR RON RSD RUB SAR SEK SGD THB TJS TND TRY ' +
  'TTD TWD TZS UAH UGX USD UYU UZS VES VND XAF XOF XPF ZAR ZMW';

/** Signs in lower case, by the currencies that use them. The first currency is the one meant where nothing says otherwise. */
const SIGNS: Record<string, string> = {
  'USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU DOP JMD TTD BRL': '$ ＄',
  'SEK NOK DKK ISK': 'kr :-',
  'JPY CNY': '¥ ￥',
  'CNY TWD HKD': '元',
  'INR PKR LKR NPR MUR': 'rs ₨',
  'RUB BYN': 'руб р рублей рубля',
  'RON MDL': 'lei',
  'GBP EGP': '£ ￡ ₤',
  'SAR QAR OMR IRR': 'ريال ریال ﷼',
  'AED MAD': 'درهم dh dhs',
  'KWD JOD BHD IQD DZD TND LYD': 'دينار',
  EUR: '€ eur euro euros',
  USD: 'us$ u$s $us usd',
  CAD: 'c$ ca$ can$ cdn$ $ca',
  AUD: 'a$ au$',
  NZD: 'nz$',
  SGD: 's$ sg$',
  HKD: 'hk$',
  TWD: 'nt$',
  MXN: 'mx$',
  DOP: 'rd$',
  BRL: 'r$',
  JPY: '円 jp¥',
  CNY: 'rmb cn¥',
  KRW: '₩ ￦ 원',
  INR: '₹',
  RUB: '₽',
  UAH: '₴ грн',
  KZT: '₸ тг',
  BYN: 'br',
  BGN: 'лв',
  RSD: 'din дин dinara рсд',
  MKD: 'ден',
  PLN: 'zł zl pln',
  CZK: 'kč',
  HUF: 'ft',
  RON: 'ron',
  HRK: 'kn',
  CHF: 'fr sfr chf',
  TRY: '₺ tl',
  ILS: '₪ ש"ח ש״ח nis',
  VND: '₫ đ vnđ vnd đồng',
  THB: '฿ บาท',
  IDR: 'rp',
  MYR: 'rm',
  PHP: '₱',
  BDT: '৳ tk',
  NGN: '₦',
  KES: 'ksh',
  GHS: '₵',
  GEL: '₾',
  AZN: '₼',
  AMD: '֏',
  CRC: '₡',
  PYG: '₲',
  PEN: 's/',
  TND: 'dt د.ت',
  MAD: 'د.م',
  AED: 'د.إ',
  SAR: 'ر.س sr \u20c1',
  QAR: 'ر.ق qr',
  KWD: 'د.ك kd',
  OMR: 'ر.ع',
  BHD: 'د.ب',
  JOD: 'د.أ د.ا',
  DZD: 'د.ج دج',
  IQD: 'د.ع',
  LYD: 'د.ل',
  EGP: 'جنيه ج.م e£',
  ZAR: 'r',
  // The toman has no ISO code: it marks an amount as money, and leaves its currency unknown.
  '': 'تومان تومن toman',
};

const currenciesBySign = new Map<string, string[]>();
for (const [codes, signs] of Object.entries(SIGNS)) {
  for (const sign of signs.split(' ')) currenciesBySign.set(sign, codes ? codes.split(' ') : []);
}

/** The currencies that a sign or code can stand for, or undefined where it is not one. */
export function currenciesOf(sign: string): string[] | undefined {
  if (/^[A-Z]{3}$/.test(sign) && CODES.includes(sign)) return [sign];
  // In lower case it is a French word.
  if (sign === 'LE') return ['EGP'];
  return currenciesBySign.get(sign.toLowerCase());
}

/** The ISO 4217 code for a code in any letter case, or for a sign that only one currency uses. */
export function currencyCode(text: string): string | null {
  const sign = text.trim();
  if (sign === '£') return 'GBP';
  const currencies = currenciesOf(sign.toUpperCase());
  return currencies?.length === 1 ? (currencies[0] ?? null) : null;
}

/** The number of decimals that ISO 4217 gives a currency. */
export function minorDigits(code: string | null): number {
  if (code && 'BHD IQD JOD KWD LYD OMR TND'.includes(code)) return 3;
  return code && 'CLP ISK JPY KRW PYG UGX VND XAF XOF XPF'.includes(code) ? 0 : 2;
}

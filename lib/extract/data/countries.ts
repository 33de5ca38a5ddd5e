/** The countries that use each currency, by the codes in web addresses. */
const COUNTRIES =
  'EUR:at be bg cy de ee es fi fr gr hr ie it lt lu lv mt nl pt si sk,USD:us,CAD:ca,AUD:au,NZD:nz,SGD:sg,HKD:hk,TWD:tw,' +
  'MXN:mx,ARS:ar,CLP:cl,COP:co,UYU:uy,DOP:do,JMD:jm,TTD:tt,BRL:br,PEN:pe,SEK:se,NOK:no,DKK:dk,ISK:is,CHF:ch,GBP:uk gb,' +
  'PLN:pl,CZK:cz,HUF:hu,RON:ro,MDL:md,RSD:rs,RUB:ru,BYN:by,UAH:ua,KZT:kz,TRY:tr,ILS:il,JPY:jp,CNY:cn,KRW:kr,THB:th,' +
  'VND:vn,IDR:id,MYR:my,PHP:ph,INR:in,PKR:pk,LKR:lk,NPR:np,MUR:mu,EGP:eg,SAR:sa,QAR:qa,OMR:om,IRR:ir,AED:ae,MAD:ma,' +
  'KWD:kw,JOD:jo,BHD:bh,IQD:iq,DZD:dz,TND:tn,LYD:ly,ZAR:za,NGN:ng,KES:ke';

/** The currencies in which shops write each language. */
const LANGUAGES =
  'en:USD GBP EUR CAD AUD NZD SGD HKD JMD TTD INR PKR LKR NPR MUR ZAR NGN KES PHP MYR AED SAR QAR OMR KWD BHD JOD EGP,' +
  'de:EUR CHF,fr:EUR CHF CAD MAD TND DZD MUR,it:EUR CHF,es:EUR MXN ARS CLP COP UYU DOP PEN USD,pt:BRL EUR,' +
  'nl fi el et lv lt sk sl hr bg mt ga ca:EUR,sv:SEK EUR,da:DKK,no nb nn:NOK,is:ISK,pl:PLN,cs:CZK,hu:HUF,ro:RON MDL,' +
  'sr:RSD,ru:RUB BYN UAH KZT MDL,uk:UAH,tr:TRY,he:ILS,ja:JPY,zh:CNY TWD HKD SGD,ko:KRW,th:THB,vi:VND,id:IDR,ms:MYR,' +
  'hi:INR,fa:IRR,ar:SAR AED EGP QAR OMR KWD BHD JOD IQD MAD DZD TND LYD';

/** How a page names a country whose currency shares its sign. */
const COUNTRY_NAMES: Record<string, string> = {
  USD: 'USA?|U\\.S|United States|Estados Unidos',
  CAD: 'Canada|[Pp]rices (?:\\w+ ){0,2}in Canadian',
  AUD: 'Australia|[Pp]rices (?:\\w+ ){0,2}in Australian|ABN',
  NZD: 'New Zealand',
  SGD: 'Singapore',
  HKD: 'Hong Kong',
  MXN: 'M[eé]xico',
  COP: 'Colombia',
  CLP: 'Chile',
  ARS: 'Argentina',
  INR: 'India',
  PKR: 'Pakistan',
  LKR: 'Sri Lanka',
  NPR: 'Nepal',
};

/** Whether a text names a currency or its country, other than as where the goods were made. */
export function mentions(text: string, currency: string): boolean {
  return new RegExp(`(?<![Mm]ade in )\\b(?:${currency}|${COUNTRY_NAMES[currency] ?? currency})\\b`).test(text);
}

const pairsIn = (table: string): string[][][] =>
  table.split(',').map((entry) => entry.split(':').map((words) => words.split(' ')));

export function currencyOfCountry(country: string): string | undefined {
  return pairsIn(COUNTRIES).find(([, countries]) => countries?.includes(country))?.[0]?.[0];
}

/** The commonest first. Undefined for a language that is not listed. */
export function currenciesOfLanguage(language: string): string[] | undefined {
  return pairsIn(LANGUAGES).find(([languages]) => languages?.includes(language))?.[1];
}

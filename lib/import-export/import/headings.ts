import { currenciesOf, currencyCode } from '@/lib/core/money/currency';

/** The headings that each meaning goes by, the likeliest first, in lower case and without spaces or accents. */
const HEADINGS = {
  url:
    'url uri producturl productlink productpage itemurl itemlink link pageurl urls links webaddress address page ' +
    'produktlink produktseite lien enlace collegamento odkaz lank lenke linkki adresse adres indirizzo ссылка ' +
    'リンク 链接 website webseite',
  name:
    'name productname title producttitle product itemname item produktname produkt artikel bezeichnung titel nom ' +
    'produit titre nombre producto nome prodotto articolo produto naam productnaam nazwa nazev namn navn nimi ' +
    'название товар 商品名 名前 名称',
  target:
    'target targetprice desiredprice alertprice pricetarget pricealert maxprice maximumprice wantedprice buyat ' +
    'budget zielpreis wunschpreis preisalarm prixcible prixsouhaite precioobjetivo preciodeseado prezzoobiettivo ' +
    'prezzodesiderato prezzotarget precoalvo precodesejado doelprijs streefprijs richtprijs gewensteprijs ' +
    'cenadocelowa cilovacena malpris tavoitehinta целеваяцена 目標価格 希望価格 目标价格',
  currency: 'targetcurrency currency wahrung devise moneda valuta moeda waluta mena валюта 通貨 货币',
  tags: 'tags tag labels label schlagworte etiquettes etiquetas etichette tagi taggar теги タグ 标签',
  notes:
    'notes note comments comment notizen notiz kommentar bemerkung remarques commentaire notas nota notities ' +
    'opmerking opmerkingen uwagi anteckningar заметки メモ 備考 备注',
  alert: 'alert',
  paused: 'paused',
  variantId: 'variantid',
  variant: 'variant',
  condition: 'condition',
  brand: 'brand',
  sku: 'sku',
  gtin: 'gtin',
  mpn: 'mpn',
};

export type Meaning = keyof typeof HEADINGS;

/** Columns of words that are known not to be a product's name. */
const NOT_NAMES =
  'shop store retailer seller vendor site category status stock priority size colour color for who added date ' +
  'handler laden kategorie magasin boutique categorie tienda categoria negozio winkel loja sklep butik';
const LONGEST_HEADING = 200;

export interface Heading {
  meaning: Meaning | 'other';
  /** Of two headings with one meaning, the lower is the likelier. */
  rank: number;
}

/** "Währung" as "wahrung". */
function plain(text: string): string {
  return text.normalize('NFKD').toLowerCase().replace(/\P{L}/gu, '');
}

const KNOWN = new Map(
  Object.entries({ ...HEADINGS, other: NOT_NAMES }).flatMap(([meaning, names]) =>
    names.split(' ').map((name, rank) => [plain(name), { meaning, rank } as Heading]),
  ),
);

function wordsOf(heading: string): string[] {
  return heading.slice(0, LONGEST_HEADING).match(/[\p{L}\p{M}\p{Sc}]+/gu) ?? [];
}

/** What a heading means. A remark in brackets and a currency, as in "Target price in EUR", are passed over. */
export function readHeading(heading: string): Heading | undefined {
  const words = wordsOf(heading.slice(0, LONGEST_HEADING).replace(/[([].*/s, ''));
  const isCurrency = (word: string): boolean => /^(?:in|en|em)$/i.test(word) || !!currenciesOf(word.toUpperCase());
  return KNOWN.get(plain(words.join(''))) ?? KNOWN.get(plain(words.filter((word) => !isCurrency(word)).join('')));
}

export function currencyInHeading(heading: string): string | null {
  return wordsOf(heading).map(currencyCode).findLast(Boolean) ?? null;
}

export function isUrlHeading(heading: string): boolean {
  return readHeading(heading)?.meaning === 'url';
}

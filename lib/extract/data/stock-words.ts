import type { Availability } from '@/lib/core/values';

const anyOf = (phrases: string): RegExp =>
  new RegExp(
    phrases
      .trim()
      .split(/\s*\n\s*/)
      .join('|'),
    'i',
  );

/** What shops write of an offer that can be had, but is not sent now. */
const DELAYED_STOCK: [Availability, RegExp][] = [
  [
    'PreOrder',
    anyOf(`
      \\bpre[- ]?(?:order|sale)\\b|vorbestell|précommande|pre-?venta|pré-?venda|preordin|prevendita|voorbestel
      förbeställ|forudbestil|forhåndsbestil|ennakkotila|przedsprzeda|předobjedn|előrendel|precomand|ön sipariş
      предзаказ|передзамов|予約(?:受付|注文|商品|する)|预售|預購|예약 ?(?:판매|구매)`),
  ],
  [
    'BackOrder',
    anyOf(`
      \\bback[- ]?order|lieferrückstand|nachbestell|en réapprovisionnement|disponible sur commande|bajo pedido
      disponible para reserva|sob encomenda|su ordinazione|nabestel|restnoter|restordre|jälkitoimitu|na zamówienie
      под заказ|お取り寄せ`),
  ],
  [
    'InStoreOnly',
    anyOf(`
      \\bin[- ](?:stores?|shops?) only|only (?:available |sold )?in (?:our )?(?:stores?|shops?)\\b
      nur (?:in der|in unseren|in|im) (?:filiale|markt|laden)|(?:uniquement|exclusivement|seulement) en magasin
      en magasin uniquement|s[oó]lo (?:disponible )?en tienda|(?:apenas|somente|só) (?:em|nas?) loja|solo in negozio
      alleen in (?:de )?winkel|endast i butik|kun i butik|tylko w sklepach|только в магазин|店舗のみ`),
  ],
];

export function delayIn(text: string): Availability | undefined {
  return DELAYED_STOCK.find(([, words]) => words.test(text))?.[0];
}

const TO_HAVE = anyOf(
  'in stock|available|lieferbar|verfügbar|disponib[il]+e|disponível|en stock|leverbaar|op voorraad',
);
const WITHIN = anyOf('in|within|binnen|innerhalb(?: von)?|sous|dans|en|em|tra|entro|over');
const HOW_MANY = anyOf(`
  \\d\\d?(?:(?: ?[-–] ?| (?:to|bis|à|a|tot) )\\d\\d?)?|a|one|two|three|several|a few|einer|mehreren|wenigen|une|plusieurs|quelques|enkele`);
// "Available in 6 months" is also a baby's size.
const WEEKS = anyOf(`
  (?:(?:about|approx\\.?|ca\\.?|etwa|environ) )?(?:${HOW_MANY.source}) (?:weeks?|wochen?|semaines?|semanas?|settiman[ae]|weken)\\b
  (?:several|a few) months|mehreren monaten|plusieurs mois`);
const WAIT = `\\b(?:${WITHIN.source}) (?:${WEEKS.source})`;

/** "In stock within 6-8 weeks" says that it is not. */
export const LEAD_TIME = new RegExp(
  `^(?:back |wieder )?(?:(?:${TO_HAVE.source}) (?:again )?${WAIT}(?![ -][a-z])|${WAIT} (?:wieder )?(?:${TO_HAVE.source}))`,
  'i',
);

const COUNT = anyOf(`
  ^(?:only )?(\\d{1,4}) (?:available|left|in stock|disponibles|disponibili|disponíveis|verfügbar|auf lager|en stock)[.!]?$
  ^(?:in )?stock: ?(\\d{1,4})$`);

/** "5 available". Without the count, these words are as often said of colours or sizes. */
export function stockCountIn(text: string): number | null {
  const match = COUNT.exec(text);
  return match && Number(match[1] ?? match[2]);
}

/** The whole of the mark on a one-off item or an advert that has found its buyer. The English "Reserved" is left out, since it is a brand too. */
export const SOLD =
  /^(?:sold(?: stc)?|under offer|(?:let|sale) agreed|verkauft|vendue?|vendid[oa]|vendut[oa]|verkocht|sprzedane|såld|solgt|продано|prodáno|myyty|eladva|vândut|satıldı|売約済み?|reserviert|gereserveerd|réservée?|rezervováno|zarezerwowane|reserverad|varattu)$/iu;

/** Words that deny what follows them. */
export const NEGATION = /(?:^|\s)(?:not|no longer|nicht|niet|pas|non|não|ikke|inte|nie)\s/i;

/** Words that answer "in stock" with a no, or put it off. */
export const NOT_NOW = anyOf(`
  : ?(?:no|nein|non|nee)$
  ^(?:expected|due)(?: back)? in stock|in stock soon|(?:åter i|tilbage på|tilbake på) lager\\D{1,9}\\d\\d?(?:[./-]\\d| (?!st)[a-z]{3})|^(?:presto|próximamente|bientôt|bald|demnächst)\\s|lieferbar ab \\d`);

/** Right before "sold out", these urge the shopper on: it has not happened yet. */
export const NOT_YET =
  /(?:^|\s)(?:almost|nearly|before(?: it['’]s| it is)?|until|once|if|fast|bald|bevor|presque|bientôt|avant|casi|quasi|quase|bijna|snart|nästan|næsten|nesten|prawie|téměř|почти)\s|まもなく|間もなく|即将|即將/i;

/** Words that make it something to wait for, or to be told of. */
export const ONCE_BACK = /\b(?:when|once|alerts?|notif\w*|wenn|sobald|dès que|quand|cuando|quando|wanneer|zodra)\b/i;

/** A way to get the goods, which may be closed while they are on sale. */
export const COLLECTION = anyOf(`
  pick[- ]?up|collect|\\bstores?\\b|abhol|filiale|retrait|magasin|recogida|tienda|ritiro|negozio|afhal|winkel|butik`);

const TO_BOOK = anyOf(`
  book|reserve|select|choose|enroll?|register|buchen|reservieren|(?:aus)?wählen|réserver|choisir|sélectionner|reservar|elegir
  seleccionar|prenota|scegli|boek(?:en)?|reserveer|reserveren|kies|inschrijven|boka|välj|rezerwuj|wybierz|予約する|選択する`);

/** The whole of the button of a fare, a room or a course that can be had. "Register interest" says the opposite. */
export const BOOKING = new RegExp(
  `^(?:jetzt |nu )?(?:${TO_BOOK.source})(?: (?:now|online|room|seats?|fare|plan|tickets?|ahora|ora|nu))?$`,
  'i',
);

export const WAITING_LIST = anyOf(`
  wait(?:ing)?[- ]?list|warteliste|liste d.attente|lista d(?:e espera|.attesa)|wachtlijst|v[äe]nte?list|キャンセル待ち`);

/** In a button's place. Anywhere else it may be a plan's name or a kind of bread. */
export const FULL = /^(?:full|complet|completo|vol|voll|満席|満室)$/i;

/** All that some buy buttons say. */
export const BARE_ADD =
  /^(?:add|hinzufügen|ajouter|añadir|agregar|aggiungi|adicionar|toevoegen|dodaj|lägg till|ekle|追加)$/i;

/** "Image not available" speaks of no stock. */
export const OF_A_PICTURE =
  /^(?:image[mn]?|photo|picture|video|preview|bild|foto|afbeelding|immagine|zdjęcie)(?:s|er|'s)? (?:un|no[nt]? |niet |nicht |nie|in|não )/i;

/** Shopify's themes give every price a sale's badge and this one, and show each by a class around it. */
export const UNLIT_BADGE = '.price:not(.price--sold-out) [class*=price__badge][class*=sale] ~ [class*=sold-out]';

/** WooCommerce's and Magento's line for a sold-out product. A shop may word it as it likes. */
export const SOLD_OUT_LINE = '.stock.out-of-stock,.stock.unavailable';

/** An offer to notify of these is no waiting list. */
export const OTHER_NEWS = /\b(?:price|prix|prijs|precio|preço|prezzo|offers|updates|other|new|missing)\b|preis/i;

/** A table's heading over whether and when a seller can deliver. */
export const SUPPLY_HEADING = anyOf(`
  ^(?:stock|availability|lead time|lieferzeit|verfügbarkeit|levertijd|voorraad|délai|disponibili[a-zéà]*|在庫|納期)$`);

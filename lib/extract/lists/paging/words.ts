const wholly = (phrases: string): RegExp =>
  new RegExp(
    `^(?:${phrases
      .trim()
      .split(/\s*[|\n]\s*/)
      .join('|')})$`,
    'iu',
  );

const PAGE = '(?:page|seite|p[aá]gina|strona|sida|side|sivu|str[aá]nka|sayfa|oldal|halaman|страница)';
const NEXT = `(?:next|n[aä]chste|weiter|vor|suivante?|siguiente|successiv[ao]|avanti|seguinte|pr[oó]xim[ao]|volgende|nast[eę]pna|dalej|n[aä]sta|n[aæ]ste|neste|seuraava|dal[sš][ií]|sonraki|далее|следующая|впер[её]д|наступна|következő|următoarea|επόμενη|selanjutnya|berikutnya|التالي|הבא|ถัดไป|次へ|次|다음)`;
const GOODS =
  '(?:products?|items?|results?|listings?|ads|styles|produkten?|artikeln?|ergebnissen?|treffern?|produits|articles|résultats|productos|resultados|prodotti|risultati|produtos|producten|resultaten|artikelen|annonces)';

/** A label that says "next page" in full. */
export const NEXT_PAGE = wholly(`
  (?:(?:go to|zur|aller à la|ir a la|vai alla) (?:the )?)?(?:${NEXT} ${PAGE}|${PAGE} ${NEXT})(?:,? (?:page )?\\d+)?
  next \\d+(?: ${GOODS})? | next ${GOODS} | older (?:posts|entries) | 次のページへ? | 下一页 | 下一頁 | 다음 페이지
`);

/** One that may as well be a slide show's or a form's. */
export const NEXT_ALONE = wholly(NEXT);

/** "Page 1 of 3". Without its first word it may count a slide show's pictures. */
const PAGE_OF_PAGES = wholly(`${PAGE} (\\d+) ?\\D{1,4} ?(\\d+)`);

/** How many pages follow, where the text says so. */
export function pagesLeftIn(text: string): number | undefined {
  const [, page, pages] = PAGE_OF_PAGES.exec(text) ?? [];
  return page ? Math.max(0, Number(pages) - Number(page)) : undefined;
}

export const ARROW = /^[›>→❯⟩»]$/;

/** After a verb for loading, nearly any noun will do. */
const THINGS = '(?!review|comment|filter|bewert|komment|avis)\\S+';

export const LOAD_MORE = wholly(`
  (?:load more|charger plus de|cargar más|carica altr[ie]|carregar mais) ${THINGS} | (?:mehr|weitere|meer) ${THINGS} laden
  (?:meer|mehr|weitere|plus de|más|mais|altri) (?:r[eé]sultat\\S+|resultados|risultati|ergebnisse)
  (?:load|show|see|view) (?:\\d+ )?(?:more|next \\d+)(?: ${GOODS})? | more ${GOODS}
  (?:\\d+ )?(?:mehr|weitere)(?: ${GOODS})? (?:laden|anzeigen) | \\d+ weitere ${GOODS} | (?:voir|afficher|charger) plus(?: de? ${GOODS})?
  (?:voir|afficher|charger) (?:les )?\\d+ ${GOODS} (?:de plus|suivants) | (?:ver|cargar|mostrar) \\d+ (?:${GOODS} )?más
  (?:ver|cargar|mostrar) más(?: ${GOODS})? | (?:mostra|carica|vedi) (?:di più|altr[oi])(?: ${GOODS})?
  (?:ver|carregar|mostrar) mais(?: ${GOODS})? | meer(?: ${GOODS})? (?:laden|tonen) | (?:toon|laad) (?:\\d+ )?meer(?: ${GOODS})?
  (?:pokaż|załaduj|wczytaj) więcej | (?:visa|ladda) (?:fler|mer) | vis (?:flere|mere?) | näytä lisää | načíst další
  daha fazla (?:göster|yükle) | (?:показать|загрузить) ещ[её] | もっと見る | さらに表示 | 加载更多 | 더 ?보기
`);

export const ADVERT = wholly(`
  sponsored(?: (?:ad|product|listing|item))? | ad | advert(?:isement)? | promoted | anzeige | gesponsert | werbung
  sponsoris[eé]e? | publicité | patrocinado | publicidad | sponsorizzato | gesponsord | advertentie
  (?:top|featured|promoted) (?:ad|listing|property) | promocionado | top-?anzeige | topadvertentie | dagtopper | promowane | wyróżnione
  sponsorowane | sponsrad | реклама | スポンサー | 広告 | pr | 广告 | 광고
  ad (?:by|from) .{1,40} | sponsoreret | sponset | annons | reklama | sponzorováno | sponsorlu
`);

/** What a search that has run out of results writes above the rows that it adds. */
export const LOOSER_MATCHES = wholly(`
  results (?:matching fewer words|from outside your search) | (?:more )?(?:results|ads|listings) (?:from )?(?:nearby|outside)\\b.*
  few local results found.* | (?:\\d+ )?items? found from \\S+ international sellers | partial matches
  ergebnisse für weniger suchbegriffe | (?:alternative|weitere) anzeigen in der umgebung
  résultats correspondant à moins de mots | resultados con menos palabras | risultati trovati con meno parole
`);

/** "1–24 of 310 results", with the last number as its group. */
export const STATED_TOTAL = new RegExp(
  `(\\d{1,3}(?:[,. ]\\d{3})+|\\d+)\\+? ${GOODS}(?!\\p{L}| per| pro| par| por)`,
  'iu',
);

/** Of reviews, bids, buyers, visitors or loyalty points, or the stock. */
export const RUNNING_COUNT =
  /review|rating|stars?\b|bewert|sterne|\bavis\b|opini|rese[ñn]a|valoraci|recensi|avalia|beoordel|\bsold\b|bought|verkauft|vend[iu]|\bbids?\b|gebot|enchère|puja|watch(?:ers|ing)|view|aufruf|colou?rs|farben|couleurs|colores|colori\b|sizes|größen|tailles|tallas|taglie|maten|punkt|punt[eio]|ponto|po[äe]ng|ポイント|\bleft\b|\bnog \d|stock|lager|liefer|livr|dispon|dostęp|skladem|voorraad|[★☆♡♥]|レビュー|在庫/i;

/** When it was posted or would arrive, or how long is left. */
export const TIME_SINCE =
  /\b(?:ago|today|yesterday|tomorrow|just now|ends?|endet|heute|gestern|morgen|hoy|ayer|mañana|hier|demain|oggi|ieri|domani|vandaag|gisteren|geleden|dzisiaj|wczoraj|temu|fa)\b|aujourd|(?:mon|tues|wednes|thurs|fri|satur|sun)day|^(?:vor|hace|há|il y a) |\d ?[dhjt] \d+ ?[hms]|前$/i;

/** The sizes that are in stock. */
export const SIZE_RUN = /^(?:[^:]{1,20}: ?)?(?:(?:\d?X{0,3}[SL]|M|\d\d?(?:[.,]5)?)(?: ?[,/|·] ?| |$)){2,}$/;

/** A grade, where "New" alone is a badge. */
export const AS_NEW = /\b(?:like|as|wie|como|als) (?:new|neu|nuevo|nieuw)/i;

/** Whether the seller will bargain. */
export const BARGAINING = wholly(`
  negotiable | o\\.?[nb]\\.?o\\.? | or (?:best|near(?:est)?) offer | vh?b | verhandlungsbasis | festpreis | (?:à )?(?:débattre|négociable)
  negociable | negociável | trattabil[ei] | bieden | vaste prijs | do negocjacji | dohodou | торг
`);

/** "at Currys", "Sold by Anker". */
export const SELLER =
  /^(?:(?:[Ss]old|[Oo]ffered|[Ss]hipped) by|[Ss]eller:|[Vv]erk[aä]uf(?:er:| durch)|[Vv]end\S+ (?:par|por|da)|at|bei|chez|bij|hos|presso) /u;

/** What developers call the parts of a card that are about its seller, its reviews or its place in the shop. */
export const NOT_THE_GOODS =
  /(?<![a-z])(?:seller|merchant|retailer|store|shop[- ]?name|delivery|shipping|review|rating|score|product-cat)s?(?![a-z])/;

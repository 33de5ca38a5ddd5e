const anyOf = (words: string): string => words.trim().split(/\s+/).join('|');
/** Words of captions and of developers' names, which may be joined by signs: "Shoe size", "product-size_list". */
const startingWith = (words: string, unspaced: string): RegExp =>
  new RegExp(`(?:^|[^a-zà-ž])(?:${anyOf(words)})|${anyOf(unspaced)}`);

const COLOURS = `colou?r farb couleur coloris cor\\b kleur färg farve farge väri kolor barva farba szín culoare renk boja spalva krāsa
  värv warna màu`;
const UNSPACED_COLOURS = 'цвет цвят колір χρώμα カラー 色 색상 لون צבע';

/** What shops call a colour. These patterns are matched in lower case. */
export const COLOUR = startingWith(COLOURS, UNSPACED_COLOURS);

/** What they call a size or a colour. */
export const SIZE_OR_COLOUR = startingWith(
  `size\\b sizes\\b size[_-] swatch gr(?:ö|oe)(?:ß|ss)e taille pointure tall[ae] tamaño tamanho taglia misura maat storlek
  størrelse koko rozmiar velikost veľkosť méret mărime marime beden veličina dydis izmērs suurus ukuran kích varia[nt] ${COLOURS}`,
  `размер розмір μέγεθος サイズ 尺码 尺寸 사이즈 مقاس القياس מידה ขนาด ${UNSPACED_COLOURS}`,
);

/** What they call a product's other choices. */
export const OTHER_OPTION = startingWith(
  `material finish flavou?r scent shade capacity storage memory length width waist inseam pattern fabric edition format
  weight volume style\\b fit\\b model\\b plug\\b pack\\b options?\\b attribute ausführung länge breite sorte\\b geschmack parfum
  condition\\b grade\\b zustand état\\b contenance déclinaison sabor voltagem gusto wariant`,
  '规格 옵션',
);

export const namesOption = (lowerCase: string): boolean =>
  SIZE_OR_COLOUR.test(lowerCase) || OTHER_OPTION.test(lowerCase);

/** What makes a rate a lesser one, with or without its spaces. "Non-refundable after 3 May" is a flexible one's. */
export const LESSER_TERMS =
  /(?:non?[- ]?(?:refund|rembours|reembols|rimbors)|nicht ?(?:erstatt|stornier))(?!.*\d)|(?<![a-z] ?)room ?only|ohne ?frühstück|返金不可|素泊/i;

/** What makes another rate of the same room or journey. */
export const BOOKING_TERMS = startingWith(
  `(?:non-?)?refund rimbors rembours reembols erstatt (?:nicht\\s)?stornier cancel annul breakfast frühstück déjeuner desayuno
  colazione ontbijt board\\b flex economy business class klasse`,
  '朝食 返金 キャンセル',
);

/** Choices that are not of the product: how many, where to, how to pay, what to add, and how to see the page. */
export const NOT_AN_OPTION = startingWith(
  `qty quantit quantid sort\\b sort[_-]?by sorting sortier order[_-]?by filter rating stars?\\b review country currenc
  locale language region\\b province state\\b city\\b zip\\b postal deliver shipping ship[_\\s-]to fulfil pick-?up
  store\\b location payment financ instal?lment warrant protection insurance gift[_\\s-]?(?:wrap|box|option|message)
  subscri selling[_\\s-]?plan purchase[_\\s-]?(?:option|type) frequency bundle\\s(?:&|and)\\ssave buy\\smore add-?ons?\\b share\\b social search wishlist
  anchor[_-] sound\\ssample descri informati details dimensions style\\swith exchange remind gender\\b units?\\b menge anzahl land\\b versand liefer zahlung garant filiale trier pays\\b livraison paiement
  cantidad ordenar país envío entrega pago paese spedizion aantal bezorg antal leverans ilość dostaw množství adet`,
  'количество доставк 数量 수량 配送',
);

/** The plain way to buy, beside a subscription or a trade-in. While it is chosen, a watch has no option to keep to. */
export const OUTRIGHT =
  /one[- ]?(?:time|off)(?: purchase|$)|buy once|without (?:exchange|trade)|no trade-in|^no,? thanks|einmal(?:iger )?kauf|achat (?:unique|ponctuel)|compra única|acquisto singolo|eenmalige aankoop/i;

/** What a menu says before anything is chosen, and a caption around its name: "Choose a size", "Größe wählen". */
export const PROMPT = new RegExp(
  `^[\\s–—-]*(?:${anyOf(`(?:please\\s)?(?:select(?:ed)?|choose|pick)(?:\\s(?:an?|your|the))? (?:bitte\\s)?(?:aus)?wählen?
  (?:choisi(?:r|ssez)|sélectionne[rz])(?:\\s(?:une?|votre|la|le))? (?:elig[ea]|seleccion[ae]r?|selecione|escolha)(?:\\s(?:un[ao]?|uma?|tu))?
  (?:scegli|seleziona)(?:\\s(?:una?|la|il))? (?:kies|selecteer)(?:\\s(?:een|je))? välj vælg velg valitse wybierz vyberte выберите`)})(?:[\\s:.…–—-]+|$)|^(?:bitte (?=.*wählen)|请选择|請選擇|選択して(?:ください|下さい)?|선택)|(?: (?:aus)?wählen| kiezen| seçin(?:iz)?|を選択.*| 선택)[.…]*$`,
  'i',
);

/** Controls that stand among a group's values and are none. */
export const HELP = new RegExp(
  anyOf(`^(?:image|slide|photo|go\\sto)\\b guide chart don.t\\ssee wishlist favou?rites \\bhelp\\b \\bclear\\b.*(?:all|selection) (?:show|see|view)\\s(?:all|more|less) \\bmore$ ^\\+\\s?\\d+$ find\\s(?:my|your)
  tabelle berater guía guida tabela tabel\\b ^[<>‹›×+−-]$ ^(?:prev(?:ious)?|next|close)\\b`),
  'i',
);

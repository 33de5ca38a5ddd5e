import type { Unit } from './pack';

/** How measures are written: the unit that each becomes, how much of it one is, and its spellings as a pattern. */
export const MEASURES: [Unit, number, string][] = [
  ['fl oz', 1, 'fl\\.? ?oz|fluid ounces?'],
  ['fl oz', 128, 'gal|gallons?'],
  ['fl oz', 32, 'qt|quarts?'],
  ['kg', 1, 'kgs?|kilos?|kilogramm?e?s?|кг|公斤|千克'],
  ['kg', 0.001, 'g|gms?|grs?|gramm?[aeio]?s?|гр?|克'],
  ['l', 0.001, 'ml|millilit(?:er|re)s?|мл|毫升'],
  ['l', 0.01, 'cl'],
  ['l', 0.1, 'dl'],
  ['l', 1, 'l|ltr?|lit(?:er|re|ro|ri)s?|л|升'],
  ['lb', 1, 'lbs?|pounds?'],
  ['lb', 1 / 16, 'oz|ounces?'],
  ['m', 1, 'm|met(?:er|re|ro|ri)s?|м|米'],
  ['ft', 1, 'ft|feet|foot'],
  ['ft', 3, 'yds?|yards?'],
];

/** What follows the number of things in a pack. */
export const COUNTED =
  'packs?|pk|count|ct|pcs?|pieces?|items?|each|ea|units?|rolls?|cans?|bottles?|bags?|tea ?bags|sachets?|pods?|' +
  'capsules?|tablets?|tabs|eggs|wipes|nappies|diapers|washes|loads|' +
  'stück|stk|st|er[ -]?pack|rollen|flaschen|dosen|kapseln|tabletten|beutel|pièces?|rouleaux|bouteilles|' +
  'unidades|uds?|rollos|latas|pezzi|pz|rotoli|stuks|szt|ks|buc|db|adet|шт|個|袋|本|枚|包|入|개';

/** What comes before it. */
export const COUNT_OF = '(?:pack|box|case|set|bag) of|(?:lot|pack|paquete|caja|boîte) de|confezione da';

/** After a measure, these make it an ingredient's or a limit, not the pack's. */
export const NOT_CONTENTS_AFTER =
  'of |protein|eiwei|sugar|fib(?:er|re)|fat\\b|carbs?\\b|per |pro |capacity|load|max|range|water[ -]?(?:resist|proof)|test';

export const NOT_CONTENTS_BEFORE = 'up to|max\\.?|under|over|for|bis|bis zu|für|hasta|jusqu.à|fino a|size|größe';

/** Goods whose litres, kilograms or metres say what they hold or bear. */
export const VESSELS =
  'backpack|suitcase|luggage|washing machine|washer|dryer|secadora|lavadora|lave-linge|lavatrice|çamaşır makinesi|' +
  'fridge|refrigerator|freezer|réfrigérateur|frigor[ií]fico|frigorifero|microwave|microondas|micro-ondes|oven|kettle|bouilloire|hervidor|' +
  'bollitore|chaleira|czajnik|чайник|fryer|friteuse|freidora|friggitrice|cooker|blender|saucepan|tumbler|mug|flask|' +
  'thermos|water bottle|pool|aquarium|scale|wristwatch|smartwatch|phone|tablet pc|laptop|router|graphics card|geforce|' +
  'radeon|monitor|bike|ladder|tent|teapot|théière|tetera|teiera|stockpot|cocotte|cool box|duffel|daypack|' +
  '(?:hiking|trekking|trail) pack|stand mixer|cooler|sac à dos|mochila|zaino|plecak|batoh|рюкзак';

/** The same in languages that join words, as in "Wanderrucksack". */
export const VESSEL_ENDINGS =
  'rucksack|waschmaschine|trockner|kühlschrank|mikrowelle|wasserkocher|fritteuse|teekanne|kochtopf|bräter|rugzak|waterkoker|' +
  'ryggsäck|vattenkokare|ケトル|鉄瓶|電気ポット|水筒|リュック|スーツケース|冷蔵庫|洗濯機|電子レンジ|水壶|背包|冰箱|洗衣机|전기포트|냉장고|세탁기';

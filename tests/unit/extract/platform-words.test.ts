import { expect, it } from 'vitest';
import { CUE, type Cue } from '@/lib/extract/dom/cues';
import { stockCuesIn } from '@/lib/extract/dom/stock-cues';

type Labels = Partial<Record<Cue, string[]>>;

/** Labels from the translations of Shopify, WooCommerce, PrestaShop, Magento and OpenCart. */
const SHIPPED: Labels = {
  buy: [
    'Aan winkelwagen toevoegen',
    'Adăugați în coș',
    'Hozzáadás a kosárhoz',
    'Læg i indkøbskurv',
    'Tambahkan ke keranjang',
    'Добавяне към количката',
    'เพิ่มลงในตะกร้าสินค้า',
    '添加到购物车',
    '카트에 추가',
  ],
  former: [
    'Alkuperäinen hinta oli:',
    'Den oprindelige pris var:',
    'Det ursprungliga priset var:',
    'Opprinnelig pris var:',
    'Orijinal fiyat:',
    'Pierwotna cena wynosiła:',
    'Prețul inițial a fost:',
    'Первоначальная цена составляла',
    '元の価格は',
  ],
  from: ['Başlangıç fiyatı:', 'Tan bajo como'],
  gross: [
    'Avgift inkludert.',
    'Davki vključeni.',
    'Inklusive skat.',
    'Mokesčiai įtraukti.',
    'Porezi su uključeni.',
    'Sisältää veron.',
    'Skatt ingår.',
    'Tartalmazza az adót.',
    'Termasuk pajak.',
    'Vergi dahildir.',
    'Vrátane daní.',
    'Včetně daní.',
    'Z wliczonymi podatkami.',
    'Đã bao gồm thuế.',
    'Ο φόρος συμπεριλαμβάνεται.',
    'С включени данъци.',
    'Сумма налога включена.',
    '세금이 포함됩니다.',
  ],
  inStock: ['Sắp hết hàng', 'Ultimi articoli in magazzino', 'Σε απόθεμα', 'มีในสต็อก', '有庫存'],
  net: ['Sem impostos:', 'Tasse escluse', 'Vergiler Hariç:', 'Vergisiz:'],
  price: ['Aanbiedingsprijs', 'Prețul curent este:', 'Цена со скидкой'],
  regular: [
    'Běžná cena',
    'Cena regularna',
    'Giá thông thường',
    'Harga reguler',
    'Normaalihinta',
    'Normal fiyat',
    'Normale prijs',
    'Normalpris',
    'Normál ár',
    'Normálna cena',
    'Ordinarie pris',
    'Preço normal',
    'Preț obișnuit',
    'Redna cena',
    'Redovna cijena',
    'Vanlig pris',
    'Įprasta kaina',
    'Κανονική τιμή',
    'Обичайна цена',
    'Обычная цена',
    'ราคาปกติ',
    '常规价格',
  ],
  soldOut: [
    'Nema na zalihama',
    'Ni na voljo',
    'Utilgjengelig',
    'Zapas wyczerpany',
    'Đã bán hết',
    'Χωρίς απόθεμα',
    'Недоступно',
    'Неналично',
    'ขายหมดแล้ว',
    'หมดสต็อก',
    '無法供貨',
  ],
};

/** These hold one of the labels above, and say the opposite. */
const OPPOSITES: Labels = {
  soldOut: ['Δεν υπάρχει σε απόθεμα', 'Δεν είναι σε απόθεμα', '沒有庫存', 'ไม่มีในสต็อก'],
  inStock: ['ใกล้หมดสต็อก'],
  net: ['Skatt ingår inte', 'Nem tartalmazza az adót', 'Belum termasuk pajak', 'Tidak termasuk pajak'],
};

const CASES = [SHIPPED, OPPOSITES]
  .flatMap((table) => Object.entries(table))
  .flatMap(([cue, labels]) => labels.map((label) => [label, cue as Cue] as const));

it.each(CASES)('takes "%s" for %s', (label, cue) => {
  expect(stockCuesIn(label)).toBe(CUE[cue]);
});

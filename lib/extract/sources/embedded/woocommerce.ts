import { toDecimal } from '@/lib/core/money/money';
import { parseDisplayAmount } from '@/lib/core/money/parse';
import { parseJson } from '../schema-org/json';
import type { RawProduct } from './raw-product';
import type { PageData } from './scripts';
import { at, listIn, textIn, valuesIn } from './untyped';

/** The classic form lists its variations, with each option as a slug that a menu has the words for. */
function inForm(form: Element): RawProduct | undefined {
  const variations = listIn(parseJson(form.getAttribute('data-product_variations') ?? ''));
  if (variations.length === 0) return undefined;
  const menus = new Map([...form.querySelectorAll('select')].map((menu) => [menu.name, menu]));
  const labelOf = ([field, slug]: [string, unknown]): unknown =>
    slug && ([...(menus.get(field)?.options ?? [])].find(({ value }) => value === slug)?.text ?? slug);
  const fields = Object.keys(at(variations[0], 'attributes') ?? {});
  const groups = fields.map(
    (field) => menus.get(field)?.labels?.[0]?.textContent ?? field.replace(/^attribute_(?:pa_)?/, ''),
  );
  return {
    initial: 'range',
    variants: variations.map((variation) => ({
      id: at(variation, 'variation_id'),
      price: at(variation, 'display_price'),
      listPrice: at(variation, 'display_regular_price'),
      available: at(variation, 'is_in_stock'),
      isBackOrder: textIn(at(variation, 'availability_html')).includes('available-on-backorder'),
      sku: at(variation, 'sku'),
      image: at(variation, 'image.src'),
      groups,
      options: Object.entries(at(variation, 'attributes') ?? {}).map(labelOf),
      optionIds: valuesIn(at(variation, 'attributes')),
    })),
  };
}

/** Where the variations are many, the form fetches the chosen one and shows it under the product's range. */
function onDemand(form: Element): RawProduct | undefined {
  const id = form.querySelector<HTMLInputElement>('input[name=variation_id]')?.value;
  const amounts = form.querySelectorAll('.woocommerce-variation-price .amount');
  const [shown, former] = [false, true].map((isStruck) => {
    const text = [...amounts].find((amount) => (amount.closest('del') !== null) === isStruck)?.textContent;
    const amount = parseDisplayAmount(text ?? '');
    return amount && toDecimal(amount);
  });
  if (!Number(id) || !shown) return undefined;
  const stock = form.querySelector('.woocommerce-variation-availability .stock')?.classList;
  const available = !stock?.contains('out-of-stock');
  return {
    variants: [{ price: shown, listPrice: former, available, isBackOrder: stock?.contains('available-on-backorder') }],
  };
}

/** The blocks keep the product and its variations in the state that their scripts share. */
function inBlocks(page: PageData): RawProduct | undefined {
  const script = page.document.getElementById('wp-script-module-data-@wordpress/interactivity')?.textContent;
  const state = script?.includes('"productVariations"')
    ? at(parseJson(script), 'state.woocommerce/products')
    : undefined;
  const product = at(state, `products.${textIn(at(state, 'productId'))}`);
  const terms = listIn(at(product, 'attributes')).flatMap((attribute) => listIn(at(attribute, 'terms')));
  const labels = new Map(terms.map((term) => [at(term, 'slug'), at(term, 'name')]));
  return {
    currency: at(product, 'prices.currency_code'),
    decimals: Number(at(product, 'prices.currency_minor_unit')) || 0,
    initial: 'range',
    variants: listIn(at(product, 'variations')).flatMap((listed) => {
      const variation = at(state, `productVariations.${textIn(at(listed, 'id'))}`);
      const attributes = listIn(at(listed, 'attributes'));
      const slugs = attributes.map((attribute) => at(attribute, 'value'));
      if (!variation) return [];
      return {
        id: at(variation, 'id'),
        price: at(variation, 'prices.price'),
        listPrice: at(variation, 'prices.regular_price'),
        available: at(variation, 'is_in_stock'),
        isBackOrder: at(variation, 'is_on_backorder'),
        sku: at(variation, 'sku'),
        groups: attributes.map((attribute) => at(attribute, 'name')),
        options: slugs.map((slug) => labels.get(slug) ?? slug),
        optionIds: slugs,
      };
    }),
  };
}

export function readWooCommerce(page: PageData): RawProduct | undefined {
  const form = page.own('.variations_form');
  return (form && (inForm(form) ?? onDemand(form))) ?? inBlocks(page);
}

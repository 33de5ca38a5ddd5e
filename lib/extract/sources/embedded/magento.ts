import type { RawProduct } from './raw-product';
import type { PageData } from './scripts';
import { at, listIn, textIn, valuesIn } from './untyped';

export function readMagento(page: PageData): RawProduct | undefined {
  if (!page.has('#product_addtocart_form') || !page.has('.swatch-opt', '.super-attribute-select')) return undefined;
  const config = page.after('"jsonConfig":') ?? page.after('"spConfig":');
  const attributes = Object.entries(at(config, 'attributes') ?? {});
  const options = attributes.flatMap(([, attribute]) => listIn(at(attribute, 'options')));
  const labels = new Map(options.map((option) => [at(option, 'id'), at(option, 'label')]));
  // Where a shop shows sold-out variants, `salable` names the others. Elsewhere each option lists only those.
  const salable = valuesIn(at(config, 'salable')).flatMap(valuesIn).flatMap(listIn);
  const showsSoldOut = salable.length > 0 || at(config, 'canDisplayShowOutOfStockStatus') === true;
  const forSale = new Set(
    (showsSoldOut ? salable : options.flatMap((option) => listIn(at(option, 'products')))).map(textIn),
  );
  return {
    initial: 'range',
    variants: Object.keys(at(config, 'optionPrices') ?? {}).map((id) => {
      const optionIds = attributes.map(([attributeId]) => at(config, `index.${id}.${attributeId}`));
      return {
        id,
        price: at(config, `optionPrices.${id}.finalPrice.amount`),
        listPrice: at(config, `optionPrices.${id}.oldPrice.amount`),
        available: showsSoldOut || forSale.size > 0 ? forSale.has(id) : undefined,
        sku: at(config, `sku.${id}`),
        groups: attributes.map(([, attribute]) => at(attribute, 'label')),
        options: optionIds.map((optionId) => labels.get(optionId)),
        optionIds,
      };
    }),
  };
}

import type { Complete } from './connection';
import { PRODUCT_FIELDS } from './prompt';
import { askAbout } from './question';
import { outlineOfTest, type TestPage } from './test-pages';

/** Whether a model finds a test page's name and price, and its stock where the page states it. */
export async function passes(complete: Complete, page: TestPage): Promise<boolean> {
  const { name, price, availability } = await askAbout(complete, outlineOfTest(page), PRODUCT_FIELDS);
  const isStockRight = page.availability === undefined || availability?.text === page.availability;
  return name?.text === page.name && (price?.text ?? null) === page.price && isStockRight;
}

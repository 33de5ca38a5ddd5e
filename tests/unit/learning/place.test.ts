// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { openPage } from '@/lib/extract/dom/page';
import { readDocument } from '@/lib/extract/product';
import { placedPrice } from '@/lib/extract/sources/selectors/place';
import { review } from '@/lib/extract/sources/selectors/review';
import { teach } from '@/lib/extract/sources/selectors/teach';
import { cards, productPage, read, URL } from '../extract/pages';

const LESSON = { shop: 'shop.example', teacher: 'pick', at: 0 };

function taughtOn(box) {
  const document = productPage(box);
  const price = document.querySelector('#ours');
  return { ...teach(openPage(document, URL), { price }, 'price', LESSON), trusted: true };
}

const taught = () => taughtOn('<p id="ours" class="price">$50.00</p>');
const found = (box, template = taught()) => placedPrice(openPage(productPage(box), URL), [template])?.textContent;
const reviewed = (templates, box) => {
  const document = productPage(box);
  return review(openPage(document, URL), templates, readDocument(document, URL), LESSON);
};
const NEW_PRICE = '<div class="buy-price">$64.00</div>';

describe("the price's place", () => {
  it.each([
    ['nothing', ''],
    ['a struck price', '<p><del class="price">$80.00</del></p>'],
    ['a former price that only a style sheet would strike', '<div class="price-a">$80.00</div>'],
    ['a hidden price', '<p class="price" hidden>$9.00</p>'],
    ['shipping', '<p class="price">Shipping: $4.00</p>'],
    ['an instalment', '<p class="price">$8.00 per month</p>'],
    ['a unit price', '<p class="price">$2.00 / 100 g</p>'],
    ['an amount that is not called a price', '<p>Gift wrap $3.00</p>'],
    ['other products', cards('$5.00', '$6.00')],
    ['an accessory', '<div class="upsell"><b class="price">$7.00</b></div>'],
  ])('is found in other markup, past %s', (_, before) => {
    expect(found(before + NEW_PRICE)).toBe('$64.00');
  });

  it('is empty where the next price is far from the title', () => {
    expect(found(`${'<p>Words</p>'.repeat(60)}${NEW_PRICE}`)).toBeUndefined();
  });

  it('serves a shop whose names are all generated', () => {
    expect(found('<b class="x7Kq2">$64.00</b>', taughtOn('<p id="ours">$50.00</p>'))).toBe('$64.00');
  });

  it('is not learned where it gives another price than the one taught', () => {
    expect(taughtOn('<p class="price">$20.00</p><p id="ours" class="price">$50.00</p>').place).toBeUndefined();
  });

  it('is not used until the template is trusted', () => {
    expect(found(NEW_PRICE, { ...taught(), trusted: false })).toBeUndefined();
  });

  it('is given up once a sure reading contradicts it', () => {
    const box = '<p class="cost">$3.00</p><p><del>$80.00</del> <b class="sale-price">$64.00</b></p>';
    const head = '<meta property="product:price:amount" content="64"><meta property="og:type" content="product">';
    const document = productPage(box, { head });
    const [template] = reviewed([taught()], NEW_PRICE);
    expect(found(box, template)).toBe('$3.00');
    const after = review(openPage(document, URL), [template], readDocument(document, URL), LESSON);
    expect(after.find(({ id }) => id === template.id).place).toBeNull();
  });

  it('does not keep a redesign from being noticed', () => {
    const twice = reviewed(reviewed([taught()], NEW_PRICE), NEW_PRICE);
    expect(twice).toHaveLength(1);
    expect(reviewed(twice, NEW_PRICE)).toEqual([]);
  });
});

describe('a reading', () => {
  const hints = () => ({ hints: { templates: [taught()] } });

  it('that is unsure leads with the amount in that place, and stays unsure', () => {
    const box =
      '<div><p class="cost">$20 for the lamp as shown</p><p>or</p></div><div><p class="current-price">Price: $35.00</p></div>';
    expect(read(productPage(box))).toMatchObject({ price: '35 USD', sure: false });
    expect(read(productPage(box), hints())).toMatchObject({
      price: '20 USD',
      source: 'template',
      sure: false,
      rivals: ['35 USD'],
    });
  });

  it('is not made sure by its agreement', () => {
    const box = '<div><p class="cost">$20</p><p>or</p></div><div><p class="cost">$35</p></div>';
    expect(read(productPage(box), hints())).toMatchObject({ price: '20 USD', sure: false });
  });

  it('that is sure stands against it', () => {
    const box = '<p class="cost">+ $3</p><p><del>$80.00</del> <b class="sale-price">$64.00</b></p>';
    expect(found(box)).toBe('+ $3');
    expect(read(productPage(box), hints())).toMatchObject({ price: '64 USD', source: 'visible', sure: true });
  });
});

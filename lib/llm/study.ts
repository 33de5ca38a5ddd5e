import type { ReadHints } from '@/lib/core/hints';
import { shopOf } from '@/lib/core/offer';
import type { PricePick } from '@/lib/core/pick';
import type { Reading } from '@/lib/core/reading';
import type { Template } from '@/lib/core/template';
import type { Source } from '@/lib/core/values';
import { openPage, type Page } from '@/lib/extract/dom/page';
import { elementAt, pathOf } from '@/lib/extract/dom/path';
import { readDocument } from '@/lib/extract/product';
import { locatorsFor } from '@/lib/extract/sources/selectors/describe';
import { fittedElements } from '@/lib/extract/sources/selectors/pointers';
import { heedChoice, heedOwnField, review } from '@/lib/extract/sources/selectors/review';
import { including, showsPrice, teach } from '@/lib/extract/sources/selectors/teach';
import { elementsIn, isSoundAnswer } from './answer';
import { outlineOf, type Scope } from './outline/outline';
import type { OutlineLine } from './outline/text';
import type { Answer } from './question';

export interface Study {
  reading: Reading;
  /** The shop's templates as they should now be. */
  templates: Template[];
  /** Whether a template, trusted or a model's earlier answer, knows where this page's price is. */
  isPriceKnown: boolean;
}

export type Choice = { field: string; path: string } | { field: 'price'; source: Source };

export type StudyApi = {
  outline(scope: Scope): OutlineLine[];
  /** Learns from the page, and from a model's answer about it. Null if it shows no product. */
  learn(hints: ReadHints, answer: Answer): Study | null;
  /** Learns from the user's choice. Null if no value can be read there. */
  choose(hints: ReadHints, choice: Choice): (Study & { pick: PricePick | null }) | null;
};

/** What the worker needs of a page to use a model and learn templates. It runs in a tab, or offscreen. */
export function studyApi(document: Document, url: string): StudyApi {
  const lesson = (): { shop: string; at: number } => ({ shop: shopOf(url), at: Date.now() });

  function readProduct(hints: ReadHints): Reading | null {
    const reading = readDocument(document, url, hints);
    return reading.kind === 'product' ? reading : null;
  }

  function conclude(page: Page, hints: ReadHints, templates: Template[], fresh: Record<string, Element>): Study | null {
    // An answer that is not yet trusted still stands in for the model, which would only point there again.
    const earlier = templates.filter(({ teacher, trusted }) => teacher === 'model' && !trusted);
    const pointed = Object.entries({ ...fittedElements(page, earlier), ...fresh });
    const modelAnswer = Object.fromEntries(pointed.map(([field, element]) => [field, pathOf(element)]));
    const reading = readProduct({ ...hints, templates, modelAnswer });
    const trusted = templates.filter((template) => template.trusted);
    return (
      reading && { reading, templates, isPriceKnown: Boolean(modelAnswer.price ?? fittedElements(page, trusted).price) }
    );
  }

  return {
    outline: (scope) => outlineOf(openPage(document, url), scope),

    learn(hints, answer) {
      const page = openPage(document, url);
      const unaided = readProduct({ ...hints, templates: [] });
      if (!unaided) return null;
      const pointed = elementsIn(page, answer);
      const own = Object.entries(pointed).filter(([field]) => hints.customFields?.includes(field));
      const byModel = { ...lesson(), teacher: 'model' } as const;
      let templates = hints.templates ?? [];

      const isSound = isSoundAnswer(page, pointed, unaided);
      if (unaided.price) {
        if (isSound) templates = including(templates, teach(page, pointed, 'price', byModel));
        for (const [field, element] of own) templates = heedOwnField(page, templates, field, element, byModel);
      }
      // A pick may be for this offer alone, such as its used price, so it is no witness for the shop.
      if (unaided.pick !== 'used') templates = review(page, templates, unaided, lesson());
      return conclude(page, hints, templates, isSound ? pointed : Object.fromEntries(own));
    },

    choose(hints, choice) {
      const page = openPage(document, url);
      const { templates = [] } = hints;
      const element = 'path' in choice ? elementAt(document, choice.path) : null;
      const unaided = readProduct({ ...hints, templates: [], picks: [] });
      if (element && choice.field !== 'price') {
        const taught = heedOwnField(page, templates, choice.field, element, { ...lesson(), teacher: 'pick' });
        const study = conclude(page, hints, taught, {});
        return study?.reading.custom[choice.field] ? { ...study, pick: null } : null;
      }

      const pick =
        'source' in choice ? { source: choice.source } : element && { locators: locatorsFor(page, element, 'price') };
      if (!pick) return null;
      const picked = { ...hints, picks: [{ variantId: unaided?.variantId ?? null, pick }] };
      const chosen = readProduct({ ...picked, templates: [] });
      if (chosen?.pick !== 'used') return null;
      const heeded = heedChoice(page, templates, chosen, lesson());
      const isBorneOut = unaided?.price && showsPrice(page, element ?? undefined, unaided.price.value);
      const study = conclude(page, picked, isBorneOut ? review(page, heeded, unaided, lesson()) : heeded, {});
      return study && { ...study, pick };
    },
  };
}

import type { Offer } from './offer';

/** Takes away the ids that several variants hold. Copies of one offer keep theirs. */
function withoutSharedIds(offers: Offer[], mayBeCopies: boolean): Offer[] {
  const holders = new Map<string, unknown>();
  const shared = new Set<string>();
  for (const offer of offers) {
    const holder = mayBeCopies ? `${offer.ids[0]} ${offer.amount?.units}` : offer;
    for (const id of offer.ids) {
      if ((holders.get(id) ?? holder) !== holder) shared.add(id);
      holders.set(id, holder);
    }
  }
  return offers.map((offer) => ({ ...offer, ids: offer.ids.filter((id) => !shared.has(id)) }));
}

function withLabelAsId(offer: Offer): Offer {
  const label = offer.ids.length === 0 && [...new Set(offer.names())].filter(Boolean).join(' / ');
  return label ? { ...offer, ids: [label] } : offer;
}

/**
 * Leaves each offer the ids that tell it from the others: many shops give one SKU to all sizes.
 * Where that leaves none its options serve, so that a later check finds the same variant.
 * Offers that come from separate products `mayBeCopies`, and are taken for such where they cost the same.
 */
export function withOwnIds(offers: Offer[], mayBeCopies = false): Offer[] {
  if (offers.length < 2) return offers;
  const distinct = withoutSharedIds(offers, mayBeCopies);
  const areCopies = mayBeCopies && offers.every(({ amount }) => amount?.units === offers[0]?.amount?.units);
  return areCopies ? distinct : withoutSharedIds(distinct.map(withLabelAsId), mayBeCopies);
}

/** The number of variants among some offers. Themes and their add-ons often publish one offer twice. */
export function variantCount(offers: Offer[]): number {
  return offers.length < 2 ? offers.length : new Set(offers.flatMap(({ ids }) => ids[0] ?? [])).size;
}

import weights from '../lib/readers/visible/weights.json' with { type: 'json' };

// Properties that never leave the reader. None may be a name that it reads from the DOM, a shop's data or its hints,
// or writes to a Reading. The evaluation's "shipped" section holds this.
const FIELDS = `
  position currencies features candidate appearances backers wording leading trailing attached ranking chance landmarks
  around signs buyButtons relatedFrom inherited isHidden isStruck strings texts boxes amounts elementAt boxAt positionOf spanOf
  holds cardOf amountsIn sumsInStyleOf hasLayout hasShadows otherPrices productCount offerAt isGuess isSelected isSoldOut
  isDisplayText isComplete instalment shipping soldOut saving related former listing blocked missing notify member regular
  gross measure verdicts priced shapes repeats positions addressOf isForeign hasNavigated headings identity initial
  isProductView isAnalytics isPartial hasOnePrice isVouched syntax page parent types depth cues cards overlay chrome
  inStock used total last before after shown order always unsigned surcharge bracketed words holder blocks scope address support
  withheld buy box tag net own prices offer offers item properties variants available
  isUnseen styleOf wantsKey optionIds isUsed urlOf definitionOf membersOf decimals fitOf excerpt stretch`;

const featureNames = Object.values(weights).flatMap(Object.keys);
const isPrivate = (name: string): boolean => /[A-Z]/.test(name) && name !== 'fontSize';

/** The property names that the minifier may shorten in the injected reader, which keeps it under 100 kB. */
export const PRIVATE_NAMES = new RegExp(
  `^(?:${[...featureNames.filter(isPrivate), ...FIELDS.trim().split(/\s+/)].join('|')})$`,
);

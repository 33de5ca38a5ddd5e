const anyOf = (phrases: string): string =>
  phrases
    .trim()
    .split(/\s*[,\n]\s*/)
    .join('|');

/** How much is left, and how soon it is sent. */
const SUPPLY = anyOf(`
  (?:\\d+|n?one|two|many|pieces?|items?|units?|pairs?|stock) left, (?:low|limited) stock, few, last one, remaining
  almost gone, selling fast, \\d+ available, ships (?:in|on|by), selected
  noch \\d+, nur noch, wenige, lieferzeit, plus que, derni[eè]res? pièces?, stock (?:faible|limité), expédié
  [uú]ltim[ao]s? (?:unidad(?:es?)?|peças?), quedan?, ultim[io] pezz[io], laatste stuks?, levertijd, få kvar, ostatnie sztuki`);

/** These count only where they stand alone: "New Navy" is a colour. */
const BADGES = anyOf('new, sale, popular, best ?seller, save\\b.*, -\\d+ ?%, -?\\d+ ?% (?:off|rabatt|korting)');

/** Remarks on a value that come and go, and that no cue covers. */
export const PASSING = new RegExp(`(?:^|[^a-z])(?:${SUPPLY})(?![a-z])|残り|^(?:${BADGES})$`, 'i');

import type { Incoming } from './backup';
import { ownOfferKey, withKeys } from './new-watch';
import { pageKey } from './offer';
import { areOneOffer, mayLeadTo } from './same-offer';
import type { Watch } from './watch';

/** The stored watches, held in memory while a file's are merged in, so that none of those waits for the database. */
export class KnownWatches {
  readonly changed = new Map<string, Watch>();
  private readonly byId: Map<string, Watch>;
  private readonly idsByPage = new Map<string, string[]>();
  private readonly idByOfferKey: Map<string, string>;

  constructor(stored: Watch[], incoming: Incoming['watches']) {
    this.byId = new Map(stored.map((watch) => [watch.id, watch]));
    this.idByOfferKey = new Map(stored.map(({ offerKey, id }) => [offerKey, id]));
    // Watches that come in one file are kept apart by it.
    const together = new Set(incoming.map(({ watch }) => watch.id));
    for (const { id, url } of stored.filter(({ id }) => !together.has(id))) {
      this.idsByPage.set(pageKey(url), [...(this.idsByPage.get(pageKey(url)) ?? []), id]);
    }
  }

  /** The watch that an incoming one is. */
  counterpartOf(watch: Watch): Watch | undefined {
    const others = this.idsByPage.get(pageKey(watch.url))?.flatMap((id) => this.byId.get(id) ?? []) ?? [];
    return (
      this.byId.get(watch.id) ??
      others.find((own) => areOneOffer(own, watch)) ??
      others.find((own) => mayLeadTo(own, watch) || mayLeadTo(watch, own))
    );
  }

  put(watch: Watch): void {
    const keyed = withKeys(watch);
    const isFree = (this.idByOfferKey.get(keyed.offerKey) ?? watch.id) === watch.id;
    const saved = isFree ? keyed : { ...keyed, offerKey: ownOfferKey(keyed) };
    this.idByOfferKey.set(saved.offerKey, saved.id);
    this.byId.set(saved.id, saved);
    this.changed.set(saved.id, saved);
  }
}

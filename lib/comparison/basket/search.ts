import { costOf, type Order } from './order';

/** The state that all parts of one search share: the cheapest choice so far, and the work that is left. */
export class Search {
  choice: number[] = [];
  cost = Number.POSITIVE_INFINITY;

  constructor(
    readonly order: Order,
    private stepsLeft: number,
  ) {}

  get isSpent(): boolean {
    return this.stepsLeft < 0;
  }

  step(count = 1): void {
    this.stepsLeft -= count;
  }

  consider(choice: number[]): void {
    const cost = costOf(this.order, choice);
    if (cost < this.cost) [this.cost, this.choice] = [cost, [...choice]];
  }

  /** Whether a branch with this lower bound can hold a cheaper choice. Costs are whole, and bounds have rounding errors. */
  mayImprove(bound: number): boolean {
    return !this.isSpent && bound < this.cost - 0.99;
  }
}

/** One way to buy a line within a branch of the search. */
export interface Way {
  shop: number;
  cost: number;
  /** The share of the shop's free-shipping sum that it makes up, at most 1. */
  share: number;
}

/** What a branch has decided about the shops. */
export interface Branch {
  /** For each line, its ways at the shops that are not ruled out. */
  ways: Way[][];
  /** The shops that must reach their free-shipping sum. */
  free: number[];
  /** The fees of the shops that are paid for. */
  fees: number;
}

import { storedValue } from './value';

/** The round of checks that is under way, or the last one. */
interface Round {
  isUnderWay: boolean;
  /** How many alerts the desktop and each channel have been given one by one since it began. */
  told: Record<string, number>;
}

export const round = storedValue<Round>('round', { isUnderWay: false, told: {} });

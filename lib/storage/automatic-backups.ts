import { storedValue } from './value';

/** One automatic backup. */
export interface Copy {
  at: number;
  /** Its files, by their full paths. */
  paths: string[];
}

export interface AutomaticBackups {
  isOn: boolean;
  /** Whether the list is saved as XLSX too. */
  withList: boolean;
  nextAt: number;
  /** Those that have not been removed, oldest first. */
  copies: Copy[];
  /** Of the last try. */
  failure: { at: number; cause: 'notAllowed' | 'diskFull' | 'cancelled' | 'tooLarge' | 'other'; detail: string } | null;
}

export const automaticBackups = storedValue<AutomaticBackups>('automaticBackups', {
  isOn: false,
  withList: false,
  nextAt: 0,
  copies: [],
  failure: null,
});

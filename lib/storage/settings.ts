import type { Secrets, Settings } from '@/lib/core/settings';
import { storedValue } from './value';

export const DEFAULT_SETTINGS: Settings = {
  intervalHours: 6,
  paused: false,
  quietHours: null,
  digest: null,
  csvStyle: null,
  dailyModelCalls: 50,
  customFields: [],
};

export const settings = storedValue('settings', DEFAULT_SETTINGS);

// Kept here and not in `storage.local`, which content scripts can read.
export const secrets = storedValue<Secrets>('secrets', { model: null });

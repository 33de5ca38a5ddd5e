import type { CsvStyle } from '@/lib/core/csv-style';
import { storedValue } from './value';

/** Null follows the browser's language. */
export const csvPreference = storedValue<{ style: CsvStyle | null }>('csv', { style: null });

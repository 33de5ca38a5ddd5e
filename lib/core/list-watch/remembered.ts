import { MAX_KNOWN_ROWS, MAX_ROWS } from './limits';

/** One check cleans each row's address and name many times. This keeps as many results as a list can have rows. */
export function remembered(clean: (text: string) => string): (text: string) => string {
  const results = new Map<string, string>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size >= MAX_KNOWN_ROWS + MAX_ROWS) results.clear();
      result = clean(text);
      results.set(text, result);
    }
    return result;
  };
}

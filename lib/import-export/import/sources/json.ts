import { Refused } from '../../problem';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refused('importBrokenJson', (error as SyntaxError).message);
  }
}

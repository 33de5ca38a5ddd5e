// Runs in a corpus page.
import { openPage } from '@/lib/extract/dom/page';
import { type Inputs, inputsOf } from '@/scripts/model/formats';

export function modelInputs(url: string): Inputs {
  return inputsOf(openPage(document, url), 'everything');
}

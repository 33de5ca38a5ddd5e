import { browser } from 'wxt/browser';
import type { PageApi, ScriptHost } from './page-api';

export type Call<Api extends PageApi> = <Name extends keyof Api & string>(
  name: Name,
  ...input: Parameters<Api[Name]>
) => Promise<Awaited<ReturnType<Api[Name]>>>;

/** An injected script threw. Any other failure means that the browser keeps the extension out of the page. */
class ScriptFault extends Error {}

/** Browsers keep extensions out of some web pages too: their own stores, PDFs and error pages. */
export function unlessKeptOut(error: unknown): null {
  if (error instanceof ScriptFault) throw error;
  return null;
}

type Answer = { result: unknown } | { fault: string };

// Runs in the tab. JSON text crosses the boundary because Chromium drops null properties from plain arguments.
async function dispatch(script: string, name: string, input: string): Promise<string> {
  try {
    const result = await (globalThis as ScriptHost).pricemark?.[script]?.[name]?.(...(JSON.parse(input) as never[]));
    return JSON.stringify({ result: result ?? null });
  } catch (error) {
    return JSON.stringify({ fault: String(error) });
  }
}

/** Injects an entrypoint into a tab, and returns a way to call the functions that it exposes. */
export function inject<Api extends PageApi>(tabId: number, script: string): Call<Api> {
  const where = { target: { tabId }, injectImmediately: true };
  const injected = browser.scripting.executeScript({ ...where, files: [`/${script}.js` as never] });
  return async (name, ...input) => {
    await injected;
    const args = [script, name, JSON.stringify(input)];
    const [frame] = await browser.scripting.executeScript({ ...where, func: dispatch as never, args });
    if (typeof frame?.result !== 'string') throw new Error(`The page did not answer ${script}.${name}.`);
    const answer: Answer = JSON.parse(frame.result);
    if ('fault' in answer) throw new ScriptFault(answer.fault);
    return answer.result as never;
  };
}

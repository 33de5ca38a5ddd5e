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

// Runs in the tab.
function isExposed(script: string): boolean {
  return (globalThis as ScriptHost).pricemark?.[script] !== undefined;
}

const placeIn = (tabId: number): { target: { tabId: number }; injectImmediately: true } => ({
  target: { tabId },
  injectImmediately: true,
});

function load(tabId: number, script: string): Promise<unknown> {
  return browser.scripting.executeScript({ ...placeIn(tabId), files: [`/${script}.js` as never] });
}

function callsInto<Api extends PageApi>(tabId: number, script: string, ready: () => Promise<unknown>): Call<Api> {
  return async (name, ...input) => {
    await ready();
    const args = [script, name, JSON.stringify(input)];
    const [frame] = await browser.scripting.executeScript({ ...placeIn(tabId), func: dispatch as never, args });
    if (typeof frame?.result !== 'string') throw new Error(`The page did not answer ${script}.${name}.`);
    const answer: Answer = JSON.parse(frame.result);
    if ('fault' in answer) throw new ScriptFault(answer.fault);
    return answer.result as never;
  };
}

/** Injects an entrypoint into a tab at once, and returns a way to call the functions that it exposes. */
export function inject<Api extends PageApi>(tabId: number, script: string): Call<Api> {
  const injected = load(tabId, script);
  return callsInto(tabId, script, () => injected);
}

/** For a script that is called again and again while a tab settles: each page of the tab gets it only once. */
export function keepInjected<Api extends PageApi>(tabId: number, script: string): Call<Api> {
  return callsInto(tabId, script, async () => {
    const [frame] = await browser.scripting.executeScript({ ...placeIn(tabId), func: isExposed, args: [script] });
    if (!frame?.result) await load(tabId, script);
  });
}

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

type Answer = { result: unknown } | { fault: string } | { isMissing: true };

// Runs in the tab. JSON text crosses the boundary because Chromium drops null properties from plain arguments.
async function dispatch(script: string, name: string, input: string): Promise<string> {
  const api = (globalThis as ScriptHost).pricemark?.[script];
  if (!api) return JSON.stringify({ isMissing: true });
  try {
    return JSON.stringify({ result: (await api[name]?.(...(JSON.parse(input) as never[]))) ?? null });
  } catch (error) {
    return JSON.stringify({ fault: String(error) });
  }
}

const placeIn = (tabId: number): { target: { tabId: number }; injectImmediately: true } => ({
  target: { tabId },
  injectImmediately: true,
});

function load(tabId: number, script: string): Promise<unknown> {
  return browser.scripting.executeScript({ ...placeIn(tabId), files: [`/${script}.js` as never] });
}

async function ask(tabId: number, script: string, name: string, input: unknown[]): Promise<Answer> {
  const args: Parameters<typeof dispatch> = [script, name, JSON.stringify(input)];
  const [frame] = await browser.scripting.executeScript({ ...placeIn(tabId), func: dispatch, args });
  return typeof frame?.result === 'string' ? JSON.parse(frame.result) : { isMissing: true };
}

function resultOf(answer: Answer, script: string): unknown {
  if ('isMissing' in answer) throw new Error(`The page did not answer a call to ${script}.`);
  if ('fault' in answer) throw new ScriptFault(answer.fault);
  return answer.result;
}

/** Injects an entrypoint into a tab at once, and returns a way to call the functions that it exposes. */
export function inject<Api extends PageApi>(tabId: number, script: string): Call<Api> {
  const injected = load(tabId, script);
  return async (name, ...input) => {
    await injected;
    return resultOf(await ask(tabId, script, name, input), script) as never;
  };
}

/** For a script that is called again and again while a tab settles: each page of the tab gets it only once. */
export function keepInjected<Api extends PageApi>(tabId: number, script: string): Call<Api> {
  return async (name, ...input) => {
    const answer = await ask(tabId, script, name, input);
    return ('isMissing' in answer ? inject<Api>(tabId, script)(name, ...input) : resultOf(answer, script)) as never;
  };
}

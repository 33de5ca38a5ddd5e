/** Functions that an injected script offers. Arguments and results travel as JSON. */
export type PageApi = Record<string, (...input: never[]) => unknown>;

export interface ScriptHost {
  pricemark?: Record<string, PageApi>;
}

/** Called by an injected script. The global belongs to the extension's isolated world, out of the page's reach. */
export function expose(script: string, api: PageApi): void {
  const host = globalThis as ScriptHost;
  host.pricemark = { ...host.pricemark, [script]: api };
}

import { defineExtensionMessaging } from '@webext-core/messaging';
import { browser } from 'wxt/browser';
import type { ZodType } from 'zod';

export interface Sender {
  url?: string | undefined;
  tab?: { id?: number | undefined; incognito: boolean } | undefined;
}

export interface Handler<Input, Output> {
  input: ZodType<Input>;
  /** Lets content scripts ask too. Such a handler returns nothing that is private. */
  openToPages?: true;
  run(input: Input, sender: Sender): Promise<Output>;
}

type Handlers = Record<string, Handler<unknown, unknown>>;

export type Ask<Served extends Handlers> = <Name extends keyof Served & string>(
  name: Name,
  input: Parameters<Served[Name]['run']>[0],
) => ReturnType<Served[Name]['run']>;

const messenger = defineExtensionMessaging<Record<string, (input: unknown) => unknown>>();

export function handler<Input, Output>(definition: Handler<Input, Output>): Handler<Input, Output> {
  return definition;
}

/** Answers requests, once their sender is allowed and their input is valid. */
export function serve(handlers: Handlers): void {
  for (const [name, { input, openToPages, run }] of Object.entries(handlers)) {
    messenger.onMessage(name, async ({ data, sender }) => {
      const isOwnPage = sender.url?.startsWith(browser.runtime.getURL('/'));
      if (!isOwnPage && !openToPages) throw new Error(`Web pages may not ask for ${name}.`);
      return run(input.parse(data), sender);
    });
  }
}

/** The asking side of `serve`. Name the handlers with `import type`, which leaves their code out of the bundle. */
export function client<Served extends Handlers>(): Ask<Served> {
  return messenger.sendMessage as unknown as Ask<Served>;
}

import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { TEST_PAGES, type TestPage } from '@/lib/llm/test-pages';

export interface ChatRequest {
  headers: IncomingHttpHeaders;
  body: { messages: { content: string }[]; [parameter: string]: unknown };
  /** The last message: the outline. */
  outline: string;
}

export type Reply = (response: ServerResponse, request: ChatRequest) => unknown;

function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

export function says(content: string | null, finish_reason = 'stop', refusal: string | null = null): Reply {
  const choices = [{ finish_reason, message: { role: 'assistant', content, refusal } }];
  return (response) => sendJson(response, 200, { choices, usage: { prompt_tokens: 300, completion_tokens: 20 } });
}

export function fails(status: number, error: object, headers = {}): Reply {
  return (response) => sendJson(response, status, { error }, headers);
}

/** Answers each key with the id of the first line that matches its pattern, as a good model would. */
export function pointsAt(patterns: Record<string, RegExp>): Reply {
  return (response, request) => {
    const lines = request.outline.split('\n').map((line) => /^(\d+) (.*)/.exec(line) ?? []);
    const ids = Object.entries(patterns).map(([key, pattern]) => {
      const [, id] = lines.find(([, , shown = '']) => pattern.test(shown)) ?? [];
      return [key, id ? Number(id) : null];
    });
    says(JSON.stringify(Object.fromEntries(ids)))(response, request);
  };
}

/** Knows the answers to the pages of the Test button. */
export const passesTest: Reply = (response, request) => {
  const page = Object.values<TestPage>(TEST_PAGES).find(({ name }) => request.outline.includes(name));
  const idOf = (field: 'name' | 'price' | 'availability'): [string, number | null] => [
    field,
    (page?.lines.indexOf(page[field] ?? '') ?? -1) + 1 || null,
  ];
  says(JSON.stringify(Object.fromEntries([idOf('name'), idOf('price'), idOf('availability')])))(response, request);
};

/** An OpenAI-compatible server on loopback that replies as a test tells it to. */
export class ModelServer {
  readonly requests: ChatRequest[] = [];
  baseUrl = '';
  private replies: Reply[] = [says('{}')];
  private readonly server = createServer(async (request, response) => {
    if (request.url === '/v1/models') return sendJson(response, 200, { data: [{ id: 'small' }, { id: 'large' }] });
    if (request.url !== '/v1/chat/completions') return sendJson(response, 404, { error: { message: 'Not found' } });
    const body = JSON.parse(await text(request));
    const chat = { headers: request.headers, body, outline: body.messages.at(-1).content };
    this.requests.push(chat);
    (this.replies.length > 1 ? this.replies.shift() : this.replies[0])?.(response, chat);
  });

  get endpoint(): { baseUrl: string; key: string; name: string } {
    return { baseUrl: this.baseUrl, key: 'scripted-secret', name: 'small' };
  }

  /** Forgets earlier requests, and gives these replies in turn. The last one repeats. */
  script(...replies: Reply[]): void {
    this.requests.length = 0;
    this.replies = replies;
  }

  async start(): Promise<this> {
    await new Promise<void>((resolve) => this.server.listen(0, '127.0.0.1', resolve));
    this.baseUrl = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/v1`;
    return this;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}

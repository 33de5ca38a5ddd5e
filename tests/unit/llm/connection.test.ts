import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import * as z from 'zod';
import { connect } from '@/lib/llm/connection';
import { attempt } from '@/lib/llm/problem';
import { PROVIDERS } from '@/lib/llm/providers';
import { fails, ModelServer, says } from '@/tests/shop/model-server';

const server = new ModelServer();
beforeAll(() => server.start());
afterAll(() => server.stop());

let bill = { calls: 0, tokens: 0 };
beforeEach(() => {
  bill = { calls: 0, tokens: 0 };
});
const meter = {
  beforeCall: async () => void bill.calls++,
  afterCall: async ({ inputTokens, outputTokens }) => {
    bill.tokens += inputTokens + outputTokens;
  },
};

const MESSAGES = [
  { role: 'system', content: 'Point at the price.' },
  { role: 'user', content: '7 $5' },
];
const SCHEMA = z.object({ price: z.int().min(1).max(9).nullable().catch(null) });
const RIGHT = says('{"price":7}');
const ask = (connection = connect(server.endpoint, meter)) => attempt(connection.complete(MESSAGES, SCHEMA));

it('sends the key and a strict schema, and meters the call', async () => {
  server.script(RIGHT);
  expect((await ask()).value).toEqual({ price: 7 });
  const [{ headers, body }] = server.requests;
  expect(headers.authorization).toBe('Bearer scripted-secret');
  expect(body.response_format.json_schema).toEqual({
    name: 'answer',
    strict: true,
    schema: {
      type: 'object',
      properties: { price: { anyOf: [{ type: 'integer', minimum: 1, maximum: 9 }, { type: 'null' }] } },
      required: ['price'],
      additionalProperties: false,
    },
  });
  expect(bill).toEqual({ calls: 1, tokens: 320 });
});

describe('a failure that trying again cannot mend is named at once', () => {
  it.each([
    ['key', fails(401, { message: 'Incorrect API key provided', code: 'invalid_api_key' })],
    ['quota', fails(429, { message: 'No credit', type: 'insufficient_quota', code: 'credit_balance_exhausted' })],
    ['rate', fails(429, { message: 'Slow down' }, { 'retry-after': '3600' })],
    ['origin', (response) => response.writeHead(403).end()],
    ['forbidden', fails(403, { message: 'Country, region, or territory not supported' })],
    ['notFound', fails(404, { message: 'model "small" not found' })],
    ['context', fails(400, { message: 'Too long', code: 'context_length_exceeded' })],
    ['context', fails(400, { message: 'Too long', type: 'exceed_context_size_error' })],
    ['rejected', fails(400, { message: 'Unknown thing' })],
    ['refusal', says(null, 'stop', 'I cannot help with that.')],
    ['refusal', says('', 'content_filter')],
    ['malformed', says('The price is $5.')],
    ['malformed', (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Router</h1>')],
    ['malformed', (response) => response.writeHead(200, { 'content-type': 'application/json' }).end('{"choi')],
    ['unreachable', (response) => response.destroy()],
    ['unreachable', (response) => response.writeHead(307, { location: '/v1/chat/completions' }).end()],
  ])('%s', async (kind, reply) => {
    server.script(reply, RIGHT);
    expect((await ask()).problem?.kind).toBe(kind);
    expect(server.requests).toHaveLength(1);
  });
});

it.each([
  ['never answers', () => {}],
  [
    'stalls in the middle of its reply',
    (response) => response.writeHead(200, { 'content-type': 'application/json' }).write('{'),
  ],
])('gives up on a server that %s', async (_, reply) => {
  server.script(reply);
  expect((await ask(connect(server.endpoint, meter, { timeoutMs: 500 }))).problem).toEqual({ kind: 'timeout' });
});

it.each([
  [429, 'rate'],
  [503, 'server'],
])('tries a %i once more, and counts both calls', async (status, kind) => {
  const busy = fails(status, { message: 'Busy' }, { 'retry-after': '0' });
  server.script(busy, RIGHT);
  expect((await ask()).value).toEqual({ price: 7 });
  expect(bill.calls).toBe(2);

  server.script(busy);
  expect((await ask()).problem?.kind).toBe(kind);
  expect(server.requests).toHaveLength(2);
});

it('gives a cut-off reply more room once, and never reads half of one', async () => {
  server.script(says('{"price":1', 'length'), RIGHT);
  expect((await ask()).value).toEqual({ price: 7 });
  expect(server.requests.map(({ body }) => body.max_tokens)).toEqual([8192, 11_264]);

  server.script(says('{"price":1}', 'length'));
  expect((await ask()).problem).toEqual({ kind: 'cutOff' });
});

it('falls back from json_schema to JSON mode to plain text, and remembers that', async () => {
  const unsupported = fails(400, { message: "'response_format' of this type is not supported with this model." });
  server.script(unsupported, unsupported, says('<think>{maybe 3}</think>Sure!\n```json\n{"price": 7,}\n```'));
  const connection = connect(server.endpoint, meter);
  expect((await ask(connection)).value).toEqual({ price: 7 });
  await ask(connection);
  const formats = server.requests.map(({ body }) => body.response_format?.type);
  expect(formats).toEqual(['json_schema', 'json_object', undefined, undefined]);
  expect(server.requests[2].body.messages[0].content).toContain('"required":["price"]');
  expect(bill.calls).toBe(2);
});

it("suits a reasoning model's parameters", async () => {
  server.script(
    fails(400, { message: "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead." }),
    fails(400, { message: "Unsupported value: 'temperature' does not support 0 with this model." }),
    RIGHT,
  );
  expect((await ask()).value).toEqual({ price: 7 });
  expect(Object.keys(server.requests[2].body).sort()).toEqual([
    'max_completion_tokens',
    'messages',
    'model',
    'reasoning_effort',
    'response_format',
  ]);
});

it.each([
  'Unrecognized request argument supplied: reasoning_effort',
  '"small" does not support thinking',
  'think value "low" is not supported for this model',
  "'max_tokens' is too large: 8192. This model's maximum context length is 4096 tokens.",
])('asks for little reasoning and leaves room for it, until a server says: %s', async (message) => {
  server.script(fails(400, { message }), RIGHT);
  expect((await ask()).value).toEqual({ price: 7 });
  expect(server.requests.map(({ body }) => [body.reasoning_effort, body.max_tokens])).toEqual([
    ['low', 8192],
    [undefined, 1024],
  ]);
});

describe('a provider', () => {
  const answers = (status, body) => (response) =>
    response.writeHead(status, { 'content-type': 'application/json', 'retry-after': '0' }).end(JSON.stringify(body));
  const relayed = (code, message) => ({
    error: { code, message: 'Provider returned error', metadata: { raw: JSON.stringify({ error: { message } }) } },
  });

  it("gets Anthropic's headers, and no bounds in the schema", async () => {
    server.script(RIGHT);
    await ask(connect(server.endpoint, meter, { provider: PROVIDERS.find(({ name }) => name === 'Anthropic') }));
    await ask();
    const [anthropic, other] = server.requests;
    expect(anthropic.headers).toMatchObject({
      'anthropic-dangerous-direct-browser-access': 'true',
      'x-api-key': 'scripted-secret',
    });
    expect(JSON.stringify(anthropic.body)).not.toMatch(/minimum|maximum/);
    expect(Object.keys(other.headers).join()).not.toMatch(/anthropic|x-api-key/);
  });

  it('that refuses bounds through a router keeps its schema without them', async () => {
    const refusal = "output_format.schema: For 'integer' type, properties maximum, minimum are not supported";
    server.script(answers(200, relayed(400, refusal)), RIGHT);
    expect((await ask()).value).toEqual({ price: 7 });
    const { response_format } = server.requests[1].body;
    expect([response_format.type, JSON.stringify(response_format).includes('minimum')]).toEqual(['json_schema', false]);
  });

  it.each([
    ['key', 'API key not valid.', answers(400, [{ error: { code: 400, message: 'API key not valid.' } }])],
    ['quota', 'Your credit balance is too low.', fails(400, { message: 'Your credit balance is too low.' })],
    ['quota', 'Out of funds', answers(200, relayed(402, 'Out of funds'))],
    ['rejected', 'No such tool', answers(400, relayed(400, 'No such tool'))],
    ['forbidden', 'Flagged', answers(200, { choices: [{ error: { code: 403, message: 'Flagged' } }] })],
    ['notFound', 'model "small-thinking" not found', answers(404, { error: 'model "small-thinking" not found' })],
    ['rejected', undefined, (response) => response.writeHead(400).end('<html>Bad request</html>')],
  ])('is heard to say %s: %s', async (kind, detail, reply) => {
    server.script(reply, RIGHT);
    expect((await ask()).problem).toEqual({ kind, detail });
  });
});

it('keeps the key out of a message that repeats it', async () => {
  server.script(fails(400, { message: 'Bad header: Bearer scripted-secret' }));
  expect((await ask()).problem).toEqual({ kind: 'rejected', detail: 'Bad header: Bearer …' });
});

it("lists the server's models", async () => {
  expect(await connect(server.endpoint, meter).listModels()).toEqual(['large', 'small']);
});

it('reads the loose JSON of a model that is held to no schema', async () => {
  server.script(says('Here it is:\n```json\n{price: 7, // the large one\n}\n```'));
  expect((await ask()).value).toEqual({ price: 7 });
});

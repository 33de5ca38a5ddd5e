import OpenAI from 'openai';
import type { ChatCompletion } from 'openai/resources/chat/completions';
import type { ZodType } from 'zod';
import type { Endpoint, ModelProblem } from '@/lib/core/model';
import { diagnose, errorInside, retryDelayMs } from './diagnose';
import { BEST_DIALECT, concede, type Message, requestIn } from './dialect';
import { ModelError } from './problem';
import { type Provider, providerAt } from './providers';
import { parseReply } from './reply';

/** Asks a model and returns its validated reply, or throws a `ModelError`. */
export type Complete = <T>(messages: Message[], schema: ZodType<T>, replyTokens?: number) => Promise<T>;

export interface Meter {
  /** Runs before each call that may cost money, and throws to prevent it. */
  beforeCall(): Promise<void>;
  afterCall(tokens: { inputTokens: number; outputTokens: number }): Promise<void>;
}

export interface Connection {
  complete: Complete;
  listModels(): Promise<string[]>;
}

// A local model on a laptop can take a minute or two, most of all while it loads.
export const TIMEOUT_MS = 150_000;
const LONGEST_WAIT_MS = 20_000;
const REPLY_TOKENS = 1024;
// Other failures may name a model, and with it a word such as "thinking".
const NEGOTIABLE: ModelProblem['kind'][] = ['rejected', 'server', 'context', 'quota'];
// Some models think at length whatever they are asked.
const CUT_OFF_GROWTH = 4;

export function connect(
  endpoint: Endpoint,
  meter: Meter,
  { timeoutMs = TIMEOUT_MS, provider = providerAt(endpoint.baseUrl) }: { timeoutMs?: number; provider?: Provider } = {},
): Connection {
  const client = new OpenAI({
    baseURL: endpoint.baseUrl,
    // The client insists on a key. Servers that need none ignore it.
    apiKey: endpoint.key || 'none',
    dangerouslyAllowBrowser: true,
    defaultHeaders: provider?.headers?.(endpoint.key),
    // Retries are ours, so that each counts against the cap.
    maxRetries: 0,
    logLevel: 'off',
    fetchOptions: { credentials: 'omit', redirect: 'error' },
  });
  const deadline = (): { signal: AbortSignal } => ({ signal: AbortSignal.timeout(timeoutMs) });
  let dialect = { ...BEST_DIALECT, ...provider?.dialect };

  async function send(...question: [Message[], ZodType, number]): Promise<ChatCompletion> {
    const spoken = dialect;
    try {
      const completion = await client.chat.completions.create(
        { model: endpoint.name, ...requestIn(spoken, ...question) },
        deadline(),
      );
      const failure = errorInside(completion);
      if (failure) throw failure;
      return completion;
    } catch (error) {
      const { kind, detail = '' } = diagnose(error, endpoint.key);
      const plainer = NEGOTIABLE.includes(kind) && concede(spoken, detail);
      if (!plainer) throw error;
      dialect = plainer;
      return send(...question);
    }
  }

  async function call<T>(messages: Message[], schema: ZodType<T>, replyTokens: number, mayRetry: boolean): Promise<T> {
    await meter.beforeCall();
    let completion: ChatCompletion;
    try {
      completion = await send(messages, schema, replyTokens);
    } catch (error) {
      const problem = diagnose(error, endpoint.key);
      const delay = retryDelayMs(error);
      const mayPass = (problem.kind === 'rate' || problem.kind === 'server') && delay <= LONGEST_WAIT_MS;
      if (!mayRetry || !mayPass) throw new ModelError(problem);
      await new Promise((resolve) => setTimeout(resolve, delay));
      return call(messages, schema, replyTokens, false);
    }
    const { prompt_tokens, completion_tokens } = completion?.usage ?? {};
    await meter.afterCall({ inputTokens: Number(prompt_tokens) || 0, outputTokens: Number(completion_tokens) || 0 });
    return mayRetry && completion?.choices?.[0]?.finish_reason === 'length'
      ? call(messages, schema, replyTokens * CUT_OFF_GROWTH, false)
      : parseReply(completion, schema);
  }

  return {
    complete: (messages, schema, replyTokens = REPLY_TOKENS) => call(messages, schema, replyTokens, true),
    async listModels() {
      try {
        return (await client.models.list(deadline())).data.map(({ id }) => String(id)).sort();
      } catch (error) {
        throw new ModelError(diagnose(error, endpoint.key));
      }
    },
  };
}

import type { ChatCompletionCreateParamsNonStreaming as Request } from 'openai/resources/chat/completions';
import * as z from 'zod';

export interface Message {
  role: 'system' | 'user';
  content: string;
}

/** What a server accepts. No one request suits them all, so we start with the best and give up what is refused. */
export interface Dialect {
  format: 'json_schema' | 'json_object' | 'text';
  /** Ollama knows only the first name, and OpenAI's reasoning models only the second. */
  limit: 'max_tokens' | 'max_completion_tokens';
  hasTemperature: boolean;
  /** Whether the schema may hold `minimum` and `maximum`. */
  hasBounds: boolean;
  /** Whether the model is asked to reason only a little, and has room to do so. */
  reasons: boolean;
}

export const BEST_DIALECT: Dialect = {
  format: 'json_schema',
  limit: 'max_tokens',
  hasTemperature: true,
  hasBounds: true,
  reasons: true,
};

// A reasoning model's thoughts count against its reply. Only what it uses is paid for.
const THINKING_TOKENS = 7168;

/** The dialect without what the server complained of, or null if there is nothing left to give up. */
export function concede(dialect: Dialect, complaint: string): Dialect | null {
  if (dialect.limit === 'max_tokens' && complaint.includes('max_completion_tokens')) {
    return { ...dialect, limit: 'max_completion_tokens' };
  }
  // Servers that count the reply's room against a small context, or against the credit left, name the limit.
  if (dialect.reasons && /reasoning|think|max_\w*tokens|in the completion/i.test(complaint)) {
    return { ...dialect, reasons: false };
  }
  if (dialect.hasTemperature && complaint.includes('temperature')) return { ...dialect, hasTemperature: false };
  if (dialect.hasBounds && /minimum/.test(complaint)) return { ...dialect, hasBounds: false };
  if (dialect.format !== 'text' && /response.format|json.(schema|object|mode)|structured output/i.test(complaint)) {
    return { ...dialect, format: dialect.format === 'json_schema' ? 'json_object' : 'text' };
  }
  return null;
}

/** The part of JSON Schema that strict modes take. */
export function jsonSchemaOf(schema: z.ZodType, hasBounds = true): Record<string, unknown> {
  const dropped = hasBounds ? ['default'] : ['default', 'minimum', 'maximum'];
  const { $schema: _, ...plain } = z.toJSONSchema(schema, {
    override: ({ jsonSchema }) => {
      for (const keyword of dropped) delete jsonSchema[keyword];
    },
  });
  return plain;
}

export function requestIn(
  { format, limit, hasTemperature, hasBounds, reasons }: Dialect,
  messages: Message[],
  replySchema: z.ZodType,
  replyTokens: number,
): Omit<Request, 'model'> {
  const schema = jsonSchemaOf(replySchema, hasBounds);
  const settings = {
    [limit]: replyTokens + (reasons ? THINKING_TOKENS : 0),
    ...(reasons && { reasoning_effort: 'low' as const }),
    ...(hasTemperature && { temperature: 0 }),
  };
  if (format === 'json_schema') {
    const json_schema = { name: 'answer', strict: true, schema };
    return { ...settings, messages, response_format: { type: format, json_schema } };
  }
  // Some chat templates allow only one system message, so the schema joins the first.
  const demand = `\nReply with only a JSON object of this schema: ${JSON.stringify(schema)}`;
  return {
    ...settings,
    messages: messages.map((message, index) => (index ? message : { ...message, content: message.content + demand })),
    ...(format === 'json_object' && { response_format: { type: format } }),
  };
}

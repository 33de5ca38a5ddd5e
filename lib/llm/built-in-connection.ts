import type { ModelProblem } from '@/lib/core/model';
import { builtInAvailability, openBuiltIn } from './built-in';
import { type Complete, type Meter, TIMEOUT_MS } from './connection';
import { jsonSchemaOf, type Message } from './dialect';
import { ModelError } from './problem';
import { parseAnswer } from './reply';

const PROBLEMS: Record<string, ModelProblem['kind']> = {
  QuotaExceededError: 'context',
  TimeoutError: 'timeout',
  NotSupportedError: 'refusal',
  NotReadableError: 'refusal',
};

// A session remembers what it was told, so each question has its own.
async function prompt(messages: Message[], responseConstraint: object): Promise<string> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const session = await openBuiltIn({ initialPrompts: messages.slice(0, -1), signal });
  return session
    .prompt(messages.at(-1)?.content ?? '', { responseConstraint, signal })
    .finally(() => session.destroy());
}

/** Asks Chrome's own model, on this computer. It never starts a download. */
export function completeBuiltIn(meter: Meter): Complete {
  return async (messages, schema) => {
    if ((await builtInAvailability()) !== 'available') throw new ModelError({ kind: 'notDownloaded' });
    await meter.beforeCall();
    const text = await prompt(messages, jsonSchemaOf(schema)).catch(({ name, message }: Error) => {
      throw new ModelError({ kind: PROBLEMS[name] ?? 'builtIn', detail: message });
    });
    return parseAnswer(text, schema);
  };
}

import { stayAwake } from '@/lib/browser/stay-awake';
import type { Endpoint } from '@/lib/core/model';
import { secrets, settings } from '@/lib/storage/settings';
import { countUsage, noteProblem, reserveCall } from '@/lib/storage/usage';
import { type Complete, type Connection, connect, type Meter } from './connection';
import { attempt, ModelError } from './problem';

const dailyBudget: Meter = {
  async beforeCall() {
    const { dailyModelCalls } = await settings.get();
    if (!(await reserveCall(dailyModelCalls, Date.now()))) throw new ModelError({ kind: 'cap' });
  },
  afterCall: (tokens) => countUsage(tokens, Date.now()),
};

// Kept while the endpoint stays the same, because a connection remembers its server's dialect.
let latest: { endpoint: string; connection: Connection } | undefined;

export function connectionTo(endpoint: Endpoint): Connection {
  const id = JSON.stringify(endpoint);
  if (latest?.endpoint !== id) latest = { endpoint: id, connection: connect(endpoint, dailyBudget) };
  return latest.connection;
}

/** Asks the user's model, within the daily cap. For the worker only. */
export const complete: Complete = async (messages, schema, replyTokens) => {
  const { model } = await secrets.get();
  if (!model) throw new ModelError({ kind: 'off' });
  const reply = await attempt(stayAwake(connectionTo(model).complete(messages, schema, replyTokens)));
  await noteProblem(reply.problem);
  if (reply.problem) throw new ModelError(reply.problem);
  return reply.value;
};

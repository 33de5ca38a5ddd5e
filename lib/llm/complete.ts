import { isSendingAllowed } from '@/lib/browser/recipients';
import { stayAwake } from '@/lib/browser/stay-awake';
import type { Endpoint, ModelChoice } from '@/lib/core/model';
import { isExposed } from '@/lib/core/private-host';
import { secrets, settings } from '@/lib/storage/settings';
import { countUsage, noteProblem, reserveCall } from '@/lib/storage/usage';
import { completeBuiltIn } from './built-in-connection';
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

/** The one way to a model's server. It is shut where the key and the text would travel in the open, or without consent. */
export async function connectionTo(endpoint: Endpoint): Promise<Connection> {
  if (isExposed(endpoint.baseUrl)) throw new ModelError({ kind: 'exposed' });
  if (!(await isSendingAllowed('model', endpoint.baseUrl))) throw new ModelError({ kind: 'notAllowed' });
  const id = JSON.stringify(endpoint);
  if (latest?.endpoint !== id) latest = { endpoint: id, connection: connect(endpoint, dailyBudget) };
  return latest.connection;
}

/** Asks a model, within the daily cap. For the worker only. */
export function completeWith(model: ModelChoice): Complete {
  return async (...question) => {
    const ask = 'isBuiltIn' in model ? completeBuiltIn(dailyBudget) : (await connectionTo(model)).complete;
    return stayAwake(ask(...question));
  };
}

/** Asks the model that is on, and notes for its page how that went. */
export const complete: Complete = async (...question) => {
  const { model } = await secrets.get();
  if (!model) throw new ModelError({ kind: 'off' });
  const reply = await attempt(completeWith(model)(...question));
  await noteProblem(reply.problem);
  if (reply.problem) throw new ModelError(reply.problem);
  return reply.value;
};

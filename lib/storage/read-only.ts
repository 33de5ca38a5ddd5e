import type { DBCore, Middleware } from 'dexie';

/** Only the worker writes, so that no change is lost with a closing popup. An upgrade is no such write. */
export const readOnly: Middleware<DBCore> = {
  stack: 'dbcore',
  name: 'read-only',
  create: (core) => ({
    ...core,
    transaction(stores, mode, options) {
      if (mode === 'readwrite') throw new Error('A view may not write to the database. Ask the worker.');
      return core.transaction(stores, mode, options);
    },
  }),
};

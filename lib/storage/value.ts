import { db } from './database';

export interface StoredValue<T> {
  get(): Promise<T>;
  /** Changes some of its fields, in one transaction. */
  update(change: Partial<T> | ((current: T) => Partial<T>)): Promise<T>;
}

/** One named object in the database. Fields that were never stored take their defaults. */
export function storedValue<T extends object>(name: string, defaults: T): StoredValue<T> {
  const get = async (): Promise<T> => ({ ...defaults, ...((await db.values.get(name)) as Partial<T> | undefined) });
  return {
    get,
    update: (change) =>
      db.transaction('rw', db.values, async () => {
        const current = await get();
        const next = { ...current, ...(typeof change === 'function' ? change(current) : change) };
        await db.values.put(next, name);
        return next;
      }),
  };
}

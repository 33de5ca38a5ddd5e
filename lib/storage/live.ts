import { Dexie, liveQuery } from 'dexie';

/** Runs a query now and again whenever what it read changes, in any page or the worker. Returns the way to stop. */
export function observe<T>(
  query: () => Promise<T>,
  onValue: (value: T) => void,
  onError: (error: unknown) => void,
): () => void {
  const subscription = liveQuery(query).subscribe(onValue, onError);
  return () => subscription.unsubscribe();
}

/** Calls back after each transaction that has written to a table. */
export function onTableChange(table: string, listener: () => unknown): void {
  Dexie.on('storagemutated', (parts) => {
    if (Object.keys(parts).some((part) => part.includes(`/${table}/`))) listener();
  });
}

// Runs in the extension's origin. The least that IndexedDB itself takes for the stored history, with no library.

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function timed(job: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

async function openHistory(): Promise<IDBObjectStore> {
  return (await settled(indexedDB.open('pricemark'))).transaction('observations').objectStore('observations');
}

/** Milliseconds to read every entry: at once, or with a request for each watch, whichever is faster. */
export async function read(watchIds: string[]): Promise<number> {
  const atOnce = await timed(async () => settled((await openHistory()).getAll()));
  const byWatch = await timed(async () => {
    const store = await openHistory();
    await Promise.all(watchIds.map((id) => settled(store.getAll(IDBKeyRange.bound([id, 0], [id, Infinity])))));
  });
  return Math.min(atOnce, byWatch);
}

/** Milliseconds to put every entry into an empty store, in one transaction. */
export async function write(): Promise<number> {
  const entries = await settled((await openHistory()).getAll());
  const opening = indexedDB.open(`bare ${crypto.randomUUID()}`);
  opening.onupgradeneeded = () => opening.result.createObjectStore('entries', { keyPath: ['watchId', 'firstAt'] });
  const database = await settled(opening);
  return timed(
    () =>
      new Promise((resolve, reject) => {
        const transaction = database.transaction('entries', 'readwrite');
        const store = transaction.objectStore('entries');
        for (const entry of entries) store.put(entry);
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      }),
  );
}

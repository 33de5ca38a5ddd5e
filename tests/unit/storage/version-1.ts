import { readFileSync } from 'node:fs';

export const fixture = (name) => readFileSync(`tests/fixtures/formats/${name}`, 'utf8');

/** Builds the database as version 1 left it, with none of today's code. */
export function createDatabase({ name, version, stores }) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, keys, records } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
        for (const [position, record] of records.entries()) store.add(record, keys?.[position]);
      }
    };
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = () => reject(opening.error);
  });
}

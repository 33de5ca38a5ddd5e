import type { Entity } from './entity';
import { readEntities } from './read';

export type EntitiesApi = { read(): Entity[] };

export function entitiesApi(document: Document): EntitiesApi {
  return { read: () => readEntities(document) };
}

import type { JSX } from 'preact';
import { TableMenu } from '@/components/shared/export/TableMenu';
import { LoadError } from '@/components/shared/LoadError';
import { Loading } from '@/components/shared/Loading';
import { useLoaded } from '@/components/shared/use-loaded';
import { inject } from '@/lib/browser/page-script';
import { type MessageKey, t } from '@/lib/browser/strings';
import type { EntitiesApi } from '@/lib/extract/entities/api';
import type { Entity } from '@/lib/extract/entities/entity';
import { EntityFields } from './EntityFields';
import { entityTable } from './table';
import { formatValue, labelOf } from './wording';
import './entities.css';

/** One of several, folded to its name and its first fact, which tells namesakes apart. */
function FoldedEntity({ entity: { name, fields } }: { entity: Entity }): JSX.Element {
  const hint = fields[0]?.values[0];
  return (
    <details class="entity">
      <summary>
        <strong dir="auto">{name}</strong> {hint && <span class="muted small truncate">{formatValue(hint)}</span>}
      </summary>
      <EntityFields fields={fields} />
    </details>
  );
}

function KindSection({ kind, entities }: { kind: string; entities: Entity[] }): JSX.Element {
  const only = entities.length === 1 ? entities[0] : undefined;
  const title = only ? labelOf(kind) : t(`entity${kind}Many` as MessageKey, entities.length);
  return (
    <section class="card stack entities" aria-label={title}>
      <header class="row spread">
        <h2>{title}</h2>
        <TableMenu small label={t('entityExport')} name={only?.name ?? title} table={() => entityTable(entities)} />
      </header>
      {only ? (
        <>
          <h3 dir="auto">{only.name}</h3>
          <EntityFields fields={only.fields} />
        </>
      ) : (
        <div class="entity-group">
          {entities.map((entity, index) => (
            <FoldedEntity key={index} entity={entity} />
          ))}
        </div>
      )}
    </section>
  );
}

/** The recipes, events and the like that a tab's page publishes. */
export function EntitiesPanel({ tabId }: { tabId: number }): JSX.Element {
  const { value: entities, error } = useLoaded(() => inject<EntitiesApi>(tabId, 'entities')('read'), [tabId]);
  if (error) return <LoadError error={error} />;
  if (!entities) return <Loading />;
  return (
    <>
      {[...new Set(entities.map(({ kind }) => kind))].map((kind) => (
        <KindSection key={kind} kind={kind} entities={entities.filter((entity) => entity.kind === kind)} />
      ))}
    </>
  );
}

import { Fragment, type JSX } from 'preact';
import type { Field } from '@/lib/extract/entities/entity';
import { formatValue, labelOf } from './wording';

/** Too long to stand beside its label in the popup. */
function isLong({ layout }: Field): boolean {
  return layout !== undefined && layout !== 'lines';
}

function Values({ field: { layout, values } }: { field: Field }): JSX.Element {
  const texts = values.map(formatValue);
  if (!layout || layout === 'prose') return <p dir="auto">{texts.join(layout ? ' ' : ', ')}</p>;
  const List = layout === 'steps' ? 'ol' : 'ul';
  return (
    <List class={layout === 'lines' ? 'plain-list' : 'entity-list'}>
      {texts.map((text, index) => (
        <li key={index} dir="auto">
          {text}
        </li>
      ))}
    </List>
  );
}

/** An entity's short facts, then its long fields, each folded away. */
export function EntityFields({ fields }: { fields: Field[] }): JSX.Element {
  const facts = fields.filter((field) => !isLong(field));
  return (
    <div class="stack entity-fields">
      {facts.length > 0 && (
        <dl class="facts">
          {facts.map((field) => (
            <Fragment key={field.key}>
              <dt>{labelOf(field.key)}</dt>
              <dd>
                <Values field={field} />
              </dd>
            </Fragment>
          ))}
        </dl>
      )}
      {fields.filter(isLong).map((field) => (
        <details key={field.key} open={field.layout === 'bullets' || field.key === 'Text'}>
          <summary>{labelOf(field.key)}</summary>
          <Values field={field} />
        </details>
      ))}
    </div>
  );
}

import type { ComponentChildren, JSX } from 'preact';

/** A row of figures, each under its label. */
export function Stats({ figures }: { figures: [label: string, value: ComponentChildren][] }): JSX.Element {
  return (
    <dl class="stats">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt class="muted small">{label}</dt>
          <dd>{value ?? '–'}</dd>
        </div>
      ))}
    </dl>
  );
}

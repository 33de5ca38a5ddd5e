import type { TargetedSubmitEvent } from 'preact';

/** A form's submit handler, which gets the typed text of each field by its name. */
export function submitting(
  handle: (field: (name: string) => string) => void,
): (event: TargetedSubmitEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    handle((name) => String(data.get(name) ?? '').trim());
  };
}

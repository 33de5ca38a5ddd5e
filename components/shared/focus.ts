/** A `ref` for what takes the place of the control that was just used, so that the keyboard keeps its place. */
export function focusOnMount(element: HTMLElement | null): void {
  const isFocusLost = navigator.userActivation.hasBeenActive && document.activeElement === document.body;
  if (isFocusLost) element?.focus({ preventScroll: true });
}

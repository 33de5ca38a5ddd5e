import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { Button, type ButtonProps } from './Button';

interface PopoverProps extends ButtonProps {
  label: string;
  /** Takes the popover's id, for controls that close it. */
  panel(id: string): ComponentChildren;
}

const GAP = 4;

/** Puts the menu under its button, or over it where there is no room, and inside the window. */
function place(menu: HTMLElement, button: Element): void {
  const { top, bottom, right } = button.getBoundingClientRect();
  const fitsBelow = bottom + GAP + menu.offsetHeight <= innerHeight;
  menu.style.top = `${fitsBelow ? bottom + GAP : Math.max(GAP, top - GAP - menu.offsetHeight)}px`;
  menu.style.left = `${Math.max(GAP, right - menu.offsetWidth)}px`;
}

/** A button that opens a small panel. The browser's popover handles Escape, outside clicks and focus. */
export function Popover({ label, panel, ...button }: PopoverProps): JSX.Element {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  const placeOnceOpen = ({ currentTarget }: { currentTarget: Element }): void => {
    requestAnimationFrame(() => menu.current && place(menu.current, currentTarget));
  };
  return (
    <>
      <Button {...button} popovertarget={id} onClick={placeOnceOpen}>
        {label}
      </Button>
      <div id={id} ref={menu} class="menu" popover="auto">
        {panel(id)}
      </div>
    </>
  );
}

import type { JSX } from 'preact';
import { Button, type ButtonProps } from './Button';
import { Popover } from './Popover';

export interface MenuItem {
  label: string;
  onSelect(): void;
}

/** A button that opens a short list of actions. */
export function Menu({ items, ...button }: ButtonProps & { label: string; items: MenuItem[] }): JSX.Element {
  const actions = (id: string): JSX.Element[] =>
    items.map((item) => (
      <Button key={item.label} popovertarget={id} popovertargetaction="hide" onClick={item.onSelect}>
        {item.label}
      </Button>
    ));
  return <Popover {...button} panel={actions} />;
}

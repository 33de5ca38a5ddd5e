import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '@/components/shared/Icon';

interface ShopLinkProps {
  url: string;
  /** The button classes that it looks like. */
  look: string;
  children: ComponentChildren;
}

/** Opens a product's page in a new tab. */
export function ShopLink({ url, look, children }: ShopLinkProps): JSX.Element {
  return (
    <a class={`button ${look}`} href={url} target="_blank" rel="noreferrer">
      {children}
      <Icon name="external" size={13} />
    </a>
  );
}

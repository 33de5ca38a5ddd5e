import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '@/components/shared/Icon';
import { type PageName, pageHref } from '@/components/shared/route';

interface Props {
  parent: PageName;
  backLabel: string;
  children: ComponentChildren;
}

/** The page of one product, list or basket, under a link back to them all. */
export function Subpage({ parent, backLabel, children }: Props): JSX.Element {
  return (
    <div class="page">
      <a class="back-link" href={pageHref(parent)}>
        <Icon name="chevronLeft" />
        {backLabel}
      </a>
      {children}
    </div>
  );
}

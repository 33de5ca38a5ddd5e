import './why.css';
import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { formatSource } from '@/components/shared/format';
import type { PageResult } from '@/lib/core/page-result';
import type { Reading } from '@/lib/core/reading';
import { fieldRows } from './field-rows';
import { OwnFields } from './OwnFields';
import { ShowOnPage } from './ShowOnPage';
import type { ShopTab } from './tab';
import { WhyThisPrice } from './WhyThisPrice';

interface DetailsProps {
  tab: ShopTab;
  result: PageResult<Reading>;
  onResult(result: PageResult): void;
  children: ComponentChildren;
}

function reveal(element: HTMLElement | null): void {
  element?.parentElement?.scrollIntoView({ block: 'nearest' });
}

/** Why this price, and every field that was read, under a heading for each place that fields came from. */
export function Details({ tab, result: { reading, trace }, onResult, children }: DetailsProps): JSX.Element {
  const bySource = Map.groupBy(fieldRows(reading), (row) => formatSource(row.source));
  return (
    <div ref={reveal} class="stack details-body">
      {trace && <WhyThisPrice tab={tab} trace={trace} />}
      {[...bySource].map(([source, rows]) => (
        <section key={source}>
          <h2 class="section-title">{source}</h2>
          <dl class="facts">
            {rows.map(({ label, value, element }) => (
              <Fragment key={label}>
                <dt>{label}</dt>
                <dd>
                  <span class="grow clamp" dir="auto" title={value}>
                    {value}
                  </span>
                  <ShowOnPage tab={tab} element={element} subject={label} />
                </dd>
              </Fragment>
            ))}
          </dl>
        </section>
      ))}
      <OwnFields tab={tab} reading={reading} onResult={onResult} />
      <div>{children}</div>
    </div>
  );
}

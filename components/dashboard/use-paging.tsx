import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { t } from '@/lib/browser/strings';

const PAGE_SIZE = 30;

function ShowMore({ left, onMore }: { left: number; onMore(): void }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const nearing = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && onMore(), {
      rootMargin: '400px',
    });
    if (host.current) nearing.observe(host.current);
    return () => nearing.disconnect();
  }, [onMore]);

  return (
    <div ref={host} class="show-more">
      <Button variant="quiet" onClick={onMore}>
        {t('uiShowMore', left.toLocaleString())}
      </Button>
    </div>
  );
}

/** The first items of a long list, and the element to put under them that brings more. A new `key` starts over. */
export function usePaging<Item>(items: Item[], key?: unknown): [shown: Item[], more: JSX.Element | null] {
  const [paging, setPaging] = useState({ key, count: PAGE_SIZE });
  const count = paging.key === key ? paging.count : PAGE_SIZE;
  const showMore = (): void => setPaging({ key, count: count + PAGE_SIZE });
  const left = items.length - count;
  return [items.slice(0, count), left > 0 ? <ShowMore left={left} onMore={showMore} /> : null];
}

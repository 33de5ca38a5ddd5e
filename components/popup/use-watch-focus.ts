import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { focusOnMount } from '@/components/shared/focus';
import type { Reading } from '@/lib/core/reading';
import type { Watch } from '@/lib/core/watch';

/** Stop watching and a rival's button both leave when they are used. The element with this ref then takes the focus. */
export function useWatchFocus(watch: Watch | null | undefined, reading: Reading): RefObject<HTMLDivElement | null> {
  const area = useRef<HTMLDivElement>(null);
  const hasShown = useRef(false);
  useEffect(() => {
    if (hasShown.current) focusOnMount(area.current?.querySelector('h2, button') ?? null);
    hasShown.current = watch !== undefined;
  }, [watch === null, watch?.id, reading]);
  return area;
}

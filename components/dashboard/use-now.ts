import { useEffect, useState } from 'preact/hooks';
import { MINUTE } from '@/lib/core/time';

/** The time, renewed each minute, so that ages stay true in a tab that is left open. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE);
    return () => clearInterval(timer);
  }, []);
  return now;
}

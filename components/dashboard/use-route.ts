import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Route, routeOf } from '@/components/shared/route';

/** The route in the address bar. Each view opens at its top, but the list where it was left. */
export function useRoute(): Route {
  const [route, setRoute] = useState(() => routeOf(location.hash));
  const listScroll = useRef(0);

  useLayoutEffect(() => {
    const isList = route.page === 'list';
    history.scrollRestoration = 'manual';
    scrollTo(0, isList ? listScroll.current : 0);
    const follow = (): void => {
      if (isList) listScroll.current = scrollY;
      setRoute(routeOf(location.hash));
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [route]);

  return route;
}

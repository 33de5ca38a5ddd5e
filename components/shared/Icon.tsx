import type { JSX } from 'preact';

const RING = 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18z';

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  activity: 'M3 12h4l3-7 4 14 3-7h4',
  basket: 'M3 10h18l-2 10H5zM8 10l3-6M16 10l-3-6M10 14v2.5M14 14v2.5',
  bell: 'M6 16v-5a6 6 0 0 1 12 0v5l1.5 2h-15zM10 21h4',
  blocked: `${RING}M5.7 5.7l12.6 12.6`,
  check: 'M5 12.5l4.5 4.5L19 7.5',
  chevronDown: 'M6 9.5l6 6 6-6',
  chevronLeft: 'M14.5 6l-6 6 6 6',
  clock: `${RING}M12 7.5V12l3 2`,
  close: 'M6 6l12 12M18 6L6 18',
  down: 'M12 5v14M6 13l6 6 6-6',
  download: 'M12 4v11M7 10.5l5 5 5-5M5 20h14',
  external: 'M14 4h6v6M20 4l-9 9M18 14v6H4V6h6',
  eye: 'M2.5 12Q6 5.5 12 5.5t9.5 6.5Q18 18.5 12 18.5T2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5z',
  info: `${RING}M12 11v5M12 8v.01`,
  link: 'M9.5 14.5l5-5M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11',
  list: 'M9 6h11M9 12h11M9 18h11M4.5 6v.01M4.5 12v.01M4.5 18v.01',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  moon: 'M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z',
  pause: 'M9 5v14M15 5v14',
  play: 'M7 5l12 7-12 7z',
  plus: 'M12 5v14M5 12h14',
  pointer: 'M5 4l14 6-6 2.5L10.5 19z',
  refresh: 'M19.5 13.5a7.7 7.7 0 1 1-1.5-6.3L20 9.5M20 4.5v5h-5',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20',
  settings: 'M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5v5M9.5 14.5v5',
  sparkle: 'M12 3q1 8 9 9q-8 1-9 9q-1-8-9-9q8-1 9-9z',
  table: 'M4 5h16v14H4zM4 10h16M10 10v9',
  tag: 'M4 4h8l8.5 8.5-8 8L4 12zM8.5 8.5v.01',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  truck: 'M3 6h11v10H3zM14 9h4l3 4v3h-7M7 19v.01M17 19v.01',
  up: 'M12 19V5M6 11l6-6 6 6',
  upload: 'M12 16V5M7 9.5l5-5 5 5M5 20h14',
  warning: 'M12 4l9 16H3zM12 10.5v4M12 17.3v.01',
};

export type IconName = keyof typeof PATHS;

/** Decoration in the colour of its text. Whatever holds it must say its meaning in words. */
export function Icon({ name, size = 16 }: { name: IconName; size?: number }): JSX.Element {
  return (
    <svg class="icon" width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        stroke-width="2"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}

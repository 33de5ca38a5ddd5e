import tokens from '@/components/shared/tokens.css?inline';
import { askBrowsing } from '@/lib/browsing/client';
import { elementAt } from '@/lib/extract/dom/path';
import styles from './chip.css?inline';
import { memory } from './memory';
import { placeBeside, placePanel } from './place';

const SIZE = 26;
const SVG = 'http://www.w3.org/2000/svg';

function icon(): Element {
  const [svg, path] = [document.createElementNS(SVG, 'svg'), document.createElementNS(SVG, 'path')];
  svg.setAttribute('viewBox', '0 0 24 24');
  path.setAttribute('d', 'M4 7h5v5h5v6h6');
  svg.append(path);
  return svg;
}

/** Floats a button beside a price. It lies outside the body and the flow, so nothing in the page moves. */
export function showChip(path: string, watchId: string, label: string): void {
  memory.pricemarkChip?.remove();
  const price = elementAt(document, path);
  if (price?.ownerDocument !== document) return;
  const [shown, address] = [price.textContent, location.href];

  const host = document.createElement('pricemark-chip');
  host.style.cssText =
    'all: initial !important; position: absolute !important; inset: 0 auto auto 0 !important; z-index: 9 !important';
  const style = Object.assign(document.createElement('style'), {
    textContent: tokens.replaceAll(':root', '.chip, .panel') + styles,
  });
  const panel = Object.assign(document.createElement('div'), {
    className: 'panel',
    popover: 'auto',
    role: 'dialog',
    ariaLabel: label,
  });
  const button = Object.assign(document.createElement('button'), {
    className: 'chip',
    title: label,
    popoverTargetElement: panel,
  });
  button.append(icon());
  host.attachShadow({ mode: 'closed' }).append(style, button, panel);

  const listening = new AbortController();
  const observers = [new ResizeObserver(follow), new MutationObserver(follow)] as const;

  function remove(): void {
    listening.abort();
    for (const observer of observers) observer.disconnect();
    host.remove();
  }

  function follow(): void {
    // The page has gone on to another option or product, which this history is not of.
    if (!price?.isConnected || price.textContent !== shown || location.href !== address) {
      remove();
      return;
    }
    const [place, origin] = [placeBeside(price, SIZE), host.getBoundingClientRect()];
    button.hidden = !place;
    if (place) button.style.translate = `${place.left - origin.left}px ${place.top - origin.top}px`;
    if (panel.matches(':popover-open')) placePanel(panel, button);
  }

  panel.addEventListener('toggle', () => {
    follow();
    if (panel.matches(':popover-open')) askBrowsing('drawChart', watchId).catch(remove);
  });
  for (const type of ['scroll', 'resize', 'click', 'change']) {
    addEventListener(type, () => requestAnimationFrame(follow), {
      capture: true,
      passive: true,
      signal: listening.signal,
    });
  }
  document.documentElement.append(host);
  observers[0].observe(document.body);
  observers[0].observe(price);
  observers[1].observe(price.parentElement ?? price, { subtree: true, childList: true, characterData: true });
  memory.pricemarkChip = { panel, remove };
  follow();
}

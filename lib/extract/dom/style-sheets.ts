import { webUrl } from './text';

const BROWSERS_OWN_FONT = /^"?(?:Times|serif)/;

function hasRules({ sheet }: HTMLLinkElement): boolean {
  try {
    return Boolean(sheet?.cssRules.length);
  } catch {
    // The rules of a sheet that failed cannot be read, and neither can another site's.
    return false;
  }
}

/** Whether a document in a tab has got its style sheets, or at least some of them. */
export function hasStyleSheets(document: Document, { origin }: URL): boolean {
  const links = [...document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet][href]')];
  if (links.length === 0) return document.styleSheets.length > 0;
  if (links.some(hasRules)) return true;
  const areAllElsewhere = links.every((link) => !webUrl(link.getAttribute('href'), origin)?.startsWith(origin));
  return (
    areAllElsewhere && !BROWSERS_OWN_FONT.test(document.defaultView?.getComputedStyle(document.body).fontFamily ?? '')
  );
}

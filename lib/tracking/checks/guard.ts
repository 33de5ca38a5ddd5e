import { type Browser, browser } from 'wxt/browser';

// A check's requests carry the user's cookies, and a redirect or a script can send them anywhere in the shop. These
// rules make the browser refuse those that would act, before they are sent. They never apply to the user's own tabs.

type Rule = Omit<Browser.declarativeNetRequest.Rule, 'id'>;
type Condition = Rule['condition'];

const END = '(?:[/?.;]|$)';
const CARTS = ['cart|basket|bag', 'warenkorb|panier|carrito', 'carrello|carrinho|koszyk', 'winkelwagen|varukorg'];

/** Addresses that act by being asked for. Each is short, since the browser limits a compiled pattern to 2 kB. */
const ACTING_ADDRESSES = [
  ...CARTS.map((carts) => `/(?:${carts})[/_-]?(?:add|ajout)${END}`),
  `/cart/(?:change|update|clear|delete|remove)${END}`,
  '/cart/\\d+:\\d',
  `[/?&=]add[_-]?(?:to|2)?[_-]?(?:cart|basket|bag)(?:[/?;=&]|$)`,
  `/add[_-]?to[_-]?(?:cart|basket)\\.(?:php|aspx?)`,
  '[?&](?:add|buy[_-]?now|remove_item|empty[_-]?cart)=',
  '[?&](?:action|cmd|do)=(?:add|buy|remove|logout)',
  `/(?:buy[_-]?now|unsubscribe|log[_-]?out|sign[_-]?out)${END}`,
];

const SHOWN_TYPES = ['text/html', 'application/xhtml+xml', 'text/plain'];

const block = (condition: Condition): Rule => ({ action: { type: 'block' }, condition });
const acting = (scope: Condition): Rule[] => ACTING_ADDRESSES.map((regexFilter) => block({ ...scope, regexFilter }));

/** Each set of rules has a hundred ids of its own. */
async function replaceRules(set: number, rules: Rule[]): Promise<void> {
  const ids = Array.from({ length: 100 }, (_, index) => set * 100 + index);
  const addRules = rules.map((rule, index) => ({ ...rule, id: set * 100 + index }));
  await browser.declarativeNetRequest.updateSessionRules({ removeRuleIds: ids, addRules });
}

/** Keeps the extension's own fetches from following a redirect to an address that acts. */
export function guardFetches(): Promise<void> {
  const initiatorDomains = [new URL(browser.runtime.getURL('/')).hostname];
  return replaceRules(
    1,
    acting({ initiatorDomains, resourceTypes: ['xmlhttprequest'], requestMethods: ['get', 'head'] }),
  );
}

function tabRules(tabIds: number[]): Rule[] {
  const pages: Condition = { tabIds, resourceTypes: ['main_frame', 'sub_frame'] };
  const requests: Condition = { tabIds, resourceTypes: ['main_frame', 'sub_frame', 'xmlhttprequest', 'ping', 'image'] };
  const shownTypes = SHOWN_TYPES.map((type) => `${type}*`);
  return [
    ...acting(requests),
    ...[...CARTS, 'checkout'].map((names) =>
      block({ ...requests, excludedRequestMethods: ['get', 'head'], regexFilter: `[/=](?:${names})${END}` }),
    ),
    // An attachment would be saved as a file, and so would a type that a tab cannot show.
    {
      action: { type: 'modifyHeaders', responseHeaders: [{ header: 'content-disposition', operation: 'remove' }] },
      condition: pages,
    },
    ...(import.meta.env.FIREFOX
      ? []
      : [block({ ...pages, responseHeaders: [{ header: 'content-type', excludedValues: shownTypes }] })]),
  ];
}

let stopRefusingFiles = (): void => {};

/** Firefox's rules cannot look at a response, but there a listener may cancel one. */
function refuseFiles(tabIds: number[]): void {
  const { onHeadersReceived } = browser.webRequest;
  const refuse = ({ tabId, responseHeaders = [] }: Browser.webRequest.OnHeadersReceivedDetails) => {
    const type = responseHeaders.find(({ name }) => name.toLowerCase() === 'content-type')?.value?.toLowerCase();
    return { cancel: tabIds.includes(tabId) && !!type && !SHOWN_TYPES.some((shown) => type.startsWith(shown)) };
  };
  const pages: Browser.webRequest.RequestFilter = { urls: ['*://*/*'], types: ['main_frame', 'sub_frame'] };
  if (tabIds.length > 0) onHeadersReceived.addListener(refuse, pages, ['blocking', 'responseHeaders']);
  stopRefusingFiles();
  stopRefusingFiles = () => onHeadersReceived.removeListener(refuse);
}

/** Guards these tabs, and no longer any other. */
export function guardTabs(tabIds: number[]): Promise<void> {
  if (import.meta.env.FIREFOX) refuseFiles(tabIds);
  return replaceRules(2, tabIds.length > 0 ? tabRules(tabIds) : []);
}

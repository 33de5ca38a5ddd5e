import { browser } from 'wxt/browser';
import { sitePattern } from '@/lib/core/offer';

/** What each kind of server is sent, in Firefox's categories. The manifest declares them all as optional. */
const DATA_SENT = {
  model: ['websiteContent'],
  channel: ['websiteContent', 'browsingActivity'],
};

/** A server that the user sets up, and to which something of the pages is sent. */
export type Recipient = keyof typeof DATA_SENT;

function accessFor(recipient: Recipient, url: string): { origins: string[] } {
  return { origins: [sitePattern(url)], ...(import.meta.env.FIREFOX && { data_collection: DATA_SENT[recipient] }) };
}

/** Asks for the server's address and, in Firefox, for consent to what it is sent. Call it within a click, before any `await`. */
export function requestSending(recipient: Recipient, url: string): Promise<boolean> {
  return browser.permissions.request(accessFor(recipient, url));
}

/** The user can take either back in the browser's own settings, so check before each sending. */
export function isSendingAllowed(recipient: Recipient, url: string): Promise<boolean> {
  return browser.permissions.contains(accessFor(recipient, url));
}

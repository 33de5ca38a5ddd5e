import { type Browser, type LaunchOptions, launch } from 'puppeteer-core';
import { findBrowser, isRoot } from './find';

export const OFF_THE_NETWORK = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-features=HttpsUpgrades,NetworkTimeServiceQuerying,AutofillServerCommunication',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** Chromium refuses to start as root with its sandbox on. */
export const SANDBOX_ARGS = isRoot ? ['--no-sandbox'] : [];

/** A headless Chromium that can reach nothing but loopback. */
export async function launchHeadless({ args = [], ...options }: LaunchOptions = {}): Promise<Browser> {
  return launch({
    executablePath: await findBrowser('chrome'),
    pipe: true,
    timeout: 120_000,
    args: [...OFF_THE_NETWORK, ...SANDBOX_ARGS, '--disable-gpu', '--lang=en-US', '--screen-info={1280x1000}', ...args],
    ...options,
    // On Linux, Chromium takes its language from here and ignores --lang.
    env: { ...(options.env ?? process.env), LANGUAGE: 'en_US' },
  });
}

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';

interface Wanted {
  /** The environment variable that overrides the search. */
  setting: string;
  commands: string[];
  macPaths: string[];
  windowsPath: string;
  debianPackage: string;
  download: { browser: Browser; channel: string };
}

const BROWSERS = {
  chrome: {
    setting: 'CHROME_PATH',
    commands: ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'],
    macPaths: ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'],
    windowsPath: 'Google/Chrome/Application/chrome.exe',
    debianPackage: 'chromium',
    download: { browser: Browser.CHROME, channel: 'stable' },
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    commands: ['firefox-esr', 'firefox'],
    macPaths: ['Firefox.app/Contents/MacOS/firefox'],
    windowsPath: 'Mozilla Firefox/firefox.exe',
    debianPackage: 'firefox-esr',
    download: { browser: Browser.FIREFOX, channel: 'esr' },
  },
} satisfies Record<string, Wanted>;

export type BrowserName = keyof typeof BROWSERS;

/** Where downloads are kept, outside the checkout. */
export const CACHE = join(homedir(), '.cache', 'pricemark');

export const isRoot = process.getuid?.() === 0;

function installed({ commands, macPaths, windowsPath }: Wanted): string | undefined {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  return [
    ...commands.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...macPaths.map((path) => join('/Applications', path)),
    ...[PROGRAMFILES, LOCALAPPDATA].flatMap((folder) => (folder ? join(folder, windowsPath) : [])),
  ].find(existsSync);
}

/** Installs Debian's packages, when run as root on Debian. */
export function installFromDebian(...packages: string[]): void {
  // Ubuntu has both files, and its browser packages only point at snaps.
  const isDebian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  if (!isRoot || !isDebian) return;
  console.error(`Installing Debian's ${packages.join(', ')}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const apt = (...args: string[]): unknown => execFileSync('apt-get', ['-qq', ...args], { env, stdio: [0, 2, 2] });
  apt('update');
  apt('install', '--no-install-recommends', ...packages);
}

async function download({ setting, download: { browser, channel } }: Wanted): Promise<string> {
  const earlier = (await getInstalledBrowsers({ cacheDir: CACHE })).find((found) => found.browser === browser);
  if (earlier) return earlier.executablePath;
  console.error(`Downloading ${browser} to ${CACHE}…`);
  try {
    const platform = detectBrowserPlatform();
    if (!platform) throw new Error('There is no build for this system.');
    const buildId = await resolveBuildId(browser, platform, channel);
    return (await install({ browser, buildId, cacheDir: CACHE })).executablePath;
  } catch (cause) {
    throw new Error(`Could not download ${browser}. Install it, or set ${setting} to its executable.`, { cause });
  }
}

/** The path of a browser's executable. Gets the browser where the machine has none. */
export async function findBrowser(name: BrowserName): Promise<string> {
  const wanted = BROWSERS[name];
  const chosen = process.env[wanted.setting];
  if (chosen && !existsSync(chosen)) throw new Error(`${wanted.setting} names ${chosen}, which does not exist.`);
  if (!chosen && !installed(wanted)) installFromDebian(wanted.debianPackage, 'fonts-liberation');
  return chosen || (installed(wanted) ?? download(wanted));
}

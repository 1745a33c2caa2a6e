import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** The headless shell comes first: it opens a page with much less work. */
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** `CHROME_PATH`, a Chrome or Chromium on this machine, or the one that Playwright installed. */
export function findBrowser() {
  const onPath = COMMANDS.flatMap((command) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command)),
  );
  return [
    process.env.CHROME_PATH ?? '',
    ...onPath,
    ...USUAL_PLACES,
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** Chromium builds its address bar's popups for every window, at a second of processor time each. */
const UNSEEN = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];
/** Chromium reads only the last list, so this repeats what matters of Playwright's own. */
const DISTURBING = [
  'AimEnabled',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

export function launchOptions() {
  return {
    executablePath: findBrowser(),
    args: [`--disable-features=${[...UNSEEN, ...DISTURBING].join()}`],
  };
}

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { MEMORY } from '../apps/server/test/support/scratch';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const onPath = (name: string) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

function find(): string | undefined {
  const { CHROMIUM_PATH } = process.env;
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH)) {
    throw new Error(`CHROMIUM_PATH is ${CHROMIUM_PATH}, but there is no such file.`);
  }
  const candidates = [...NAMES.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()];
  return CHROMIUM_PATH || candidates.find((path) => existsSync(path));
}

/** Finds Chromium, or installs it: Debian's where we are root there, and otherwise Playwright's. */
function findOrInstall(): string {
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const installers = [
    ...(canUseApt && !existsSync('/etc/lsb-release')
      ? [
          'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium fonts-liberation',
        ]
      : []),
    `npx playwright install --no-shell ${canUseApt ? '--with-deps ' : ''}chromium`,
  ];
  for (const command of installers) {
    if (find()) break;
    console.error(`Installing Chromium: ${command}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    spawnSync(command, { shell: true, env, stdio: ['ignore', 'ignore', 'inherit'] });
  }
  const found = find();
  if (!found)
    throw new Error('Install Chromium or Chrome, and put it on PATH or in CHROMIUM_PATH.');
  return found;
}

/**
 * The first two draw the address bar's pop-ups, at over a second of CPU for each test, and the third
 * starts a process that the test never uses. The rest are what Playwright turns off, repeated
 * because Chromium reads only the last such list.
 */
const FEATURES_OFF = `WebUIOmniboxPopup WebUIOmniboxAimPopup SpareRendererForSitePerProcess
  AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
  DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
  NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
  SuppressFullscreenFromUnfocusedView TcpPortRandomizationWin ThirdPartyStoragePartitioning`;

/** A test's page is too short-lived to repay V8's best compiler, or the freeing of its memory. */
const V8_FLAGS = `--max-optimized-bytecode-size=0 --single-threaded-gc --no-memory-reducer
  --no-flush-bytecode --min-semi-space-size=32 --max-semi-space-size=64 --initial-old-space-size=512`;

export const launchOptions = () => ({
  executablePath: findOrInstall(),
  // With this flag, every frame that Chromium's processes share is a file on the disk.
  ignoreDefaultArgs: MEMORY ? ['--disable-dev-shm-usage'] : [],
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    `--js-flags=${V8_FLAGS.replace(/\s+/g, ' ')}`,
    `--disable-features=${FEATURES_OFF.split(/\s+/).join()}`,
  ],
});

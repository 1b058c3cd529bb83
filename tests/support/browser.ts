import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright';

// The headless shell has no windows to draw, which saves much of a journey's time.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function findBrowser() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (
    process.env.CHROME_PATH || [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path))
  );
}

function installBrowser() {
  if (process.getuid?.() !== 0)
    throw new Error('No browser was found. Install Chromium or Chrome, or set CHROME_PATH.');
  const install = 'apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-liberation';
  execSync(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive ${install}`, { stdio: 'inherit' });
  return findBrowser();
}

export function launchOptions(): LaunchOptions {
  return { executablePath: findBrowser() ?? installBrowser(), args: ['--disable-gpu', '--disable-quic'] };
}

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const { PARLOUR_BROWSER, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;

const ON_PATH = [
  // It starts and opens pages with less work than the whole browser.
  'chromium-headless-shell',
  'chromium',
  'google-chrome',
  'google-chrome-stable',
  'chromium-browser',
  'microsoft-edge',
  'chrome.exe',
  'msedge.exe',
];
const ON_MACOS = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
  (name) => `${name}.app/Contents/MacOS/${name}`,
);
const ON_WINDOWS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

const within = (folders: (string | undefined)[], names: string[]): string[] =>
  names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));

const candidates = PARLOUR_BROWSER
  ? [PARLOUR_BROWSER]
  : [
      ...within([...PATH.split(delimiter), '/usr/bin', '/snap/bin', '/opt/google/chrome'], ON_PATH),
      ...within(['/Applications', join(homedir(), 'Applications')], ON_MACOS),
      ...within([PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA], ON_WINDOWS),
    ];

/** An installed Chrome, Chromium or Edge. */
export const BROWSER = candidates.find((file) => existsSync(file));

export const NO_BROWSER = PARLOUR_BROWSER
  ? `PARLOUR_BROWSER names ${PARLOUR_BROWSER}, which does not exist.`
  : 'No Chrome, Chromium or Edge was found. Install one (on Debian: apt install chromium), or set PARLOUR_BROWSER to its path.';

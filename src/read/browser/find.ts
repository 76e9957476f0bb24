import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { KnockfirstError } from '../../model/errors.js';

const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell', 'chrome-headless-shell.exe'];
const FULL_BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

const { version } = createRequire(import.meta.url)('playwright-core/package.json');

/** The version matters: each Playwright looks for its own build of Chromium. */
export const INSTALL_BROWSER = `npx playwright-core@${version} install chromium-headless-shell`;

/** The headless shell is Chromium without the parts that serve a person, and draws a page for much less. */
export function isHeadlessShell(path: string): boolean {
  return /headless[-_]shell(?:\.exe)?$/.test(path);
}

/** The path in the settings; else a headless shell, installed or Playwright's; else a full Chromium or Chrome. */
export async function findChromium(path?: string): Promise<string | null> {
  if (path !== undefined) {
    if (isProgram(path)) return path;
    throw new KnockfirstError(
      'settings',
      `browser.path: ${path} is not a program. Correct it, or leave it out to have Chromium found.`,
    );
  }
  const onPath = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const shell = pathsOf(SHELLS, onPath).find(isProgram);
  if (shell) return shell;
  const playwrights = (await import('playwright-core')).chromium.executablePath();
  const others = [playwrights, ...pathsOf(FULL_BROWSERS, onPath), ...USUAL_PLACES];
  return [...shellsBeside(playwrights), ...others].find(isProgram) ?? null;
}

/** Playwright tells only where its `chromium-1234` would be. The shell is a folder deep in `chromium_headless_shell-1234`. */
function shellsBeside(full: string): string[] {
  const folder = full.replace(/^(.*[\\/]chromium)(-\d+)[\\/].*/, '$1_headless_shell$2');
  if (folder === full || !existsSync(folder)) return [];
  return pathsOf(
    SHELLS,
    readdirSync(folder).map((name) => join(folder, name)),
  );
}

function pathsOf(names: string[], folders: string[]): string[] {
  return folders.flatMap((folder) => names.map((name) => join(folder, name)));
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

import { accessSync, constants, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { KnockfirstError } from '../../model/errors.js';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

const { version } = createRequire(import.meta.url)('playwright-core/package.json');

/** The version matters: each Playwright looks for its own build of Chromium. */
export const INSTALL_BROWSER = `npx playwright-core@${version} install chromium`;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The path in the settings; else Playwright's own Chromium, or an installed Chromium or Chrome. */
export async function findChromium(path?: string): Promise<string | null> {
  if (path !== undefined) {
    if (isProgram(path)) return path;
    throw new KnockfirstError(
      'settings',
      `browser.path: ${path} is not a program. Correct it, or leave it out to have Chromium found.`,
    );
  }
  const { chromium } = await import('playwright-core');
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .flatMap((folder) => PROGRAMS.map((name) => join(folder, name)));
  return [chromium.executablePath(), ...onPath, ...USUAL_PLACES].find(isProgram) ?? null;
}

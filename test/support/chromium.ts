import { type Browser, chromium } from 'playwright-core';
import { findChromium } from '../../src/read/browser/find.js';

const executablePath = (await findChromium()) ?? undefined;

/** For `describe.skipIf(!hasChromium)`. In CI nothing is skipped, so a missing browser fails. */
export const hasChromium = executablePath !== undefined || Boolean(process.env.CI);

/** A headless Chromium that resolves no name and makes no request of its own. It can open files and 127.0.0.1. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--no-pings',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}

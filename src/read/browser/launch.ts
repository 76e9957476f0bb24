import type { Browser } from 'playwright-core';
import { KnockfirstError, messageOf } from '../../model/errors.js';
import { findChromium, INSTALL_BROWSER } from './find.js';
import { MAX_PROCESS_MB } from './memory.js';

/**
 * Answering the page's requests is not enough: preconnects, speculation rules and WebRTC go round Playwright's routing.
 * With these no name or address resolves, no proxy resolves one for us, and WebRTC sends no UDP.
 */
const NO_NETWORK = [
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--disable-quic',
];
const LIGHT = ['--disable-gpu', `--js-flags=--max-old-space-size=${MAX_PROCESS_MB}`];

/** Starts a Chromium that has no network; `null` if there is none. It ends with this process, whose pipe it listens on. */
export async function launch(path: string | undefined): Promise<Browser | null> {
  const executablePath = await findChromium(path);
  if (!executablePath) return null;
  const { chromium } = await import('playwright-core');
  // The command line handles the signals, and closes the browser itself.
  const options = { executablePath, args: [...NO_NETWORK, ...LIGHT], handleSIGINT: false, handleSIGTERM: false };
  try {
    // The sandbox cannot run as root, or where user namespaces are denied.
    if (process.getuid?.() === 0) return await chromium.launch(options);
    return await chromium.launch({ ...options, chromiumSandbox: true }).catch((error: unknown) => {
      if (!/sandbox|namespace/i.test(messageOf(error))) throw error;
      return chromium.launch(options);
    });
  } catch (error) {
    const cause = messageOf(error).split('\n', 1)[0];
    throw new KnockfirstError(
      'settings',
      `${executablePath} does not start (${cause}). Set browser.path to a Chromium that does, or run: ${INSTALL_BROWSER}`,
      { cause: error },
    );
  }
}

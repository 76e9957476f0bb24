import type { Settings } from '../../config/settings.js';
import { KnockfirstError } from '../../model/errors.js';
import { MINUTE } from '../../model/time.js';
import { Chromium } from './chromium.js';
import { findChromium, INSTALL_BROWSER } from './find.js';
import { MAX_PROCESS_MB } from './memory.js';

/**
 * Answering the page's requests is not enough: preconnects, speculation rules and WebRTC go round that.
 * With these no name or address resolves, no proxy resolves one for us, and WebRTC sends no UDP.
 */
const NO_NETWORK = [
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--disable-quic',
];
/** What a full Chrome would do for a person: look for updates and devices, open a window, ask for a keychain. */
const UNATTENDED = `--headless --enable-automation --no-startup-window --no-first-run --no-default-browser-check
  --disable-background-networking --disable-component-update --disable-default-apps --disable-extensions --disable-sync
  --disable-component-extensions-with-background-pages --disable-field-trial-config --disable-breakpad --no-pings
  --disable-background-timer-throttling --disable-renderer-backgrounding --disable-backgrounding-occluded-windows
  --disable-hang-monitor --disable-ipc-flooding-protection --disable-dev-shm-usage --password-store=basic
  --use-mock-keychain --mute-audio --deny-permission-prompts`.split(/\s+/);
const UNUSED_FEATURES = `MediaRouter DialMediaRouteProvider Translate OptimizationHints HttpsUpgrades PaintHolding
  BackForwardCache SpareRendererForSitePerProcess RenderDocument ProactivelySwapBrowsingInstance
  IsolateSandboxedIframes`.split(/\s+/);
const LIGHT = [
  '--disable-gpu',
  // An app whose 3D ornament cannot start may draw nothing at all.
  '--enable-unsafe-swiftshader',
  '--force-prefers-reduced-motion',
  '--window-size=1280,720',
  `--disable-features=${UNUSED_FEATURES}`,
  // A page runs too briefly to repay compiling its scripts ahead of need, optimising them, or helping on other threads.
  `--js-flags=--max-old-space-size=${MAX_PROCESS_MB} --max-lazy --no-maglev --no-turbofan --single-threaded`,
];

/** Starts a Chromium that has no network; `null` if there is none. */
export async function launch({ browser, bot }: Pick<Settings, 'browser' | 'bot'>): Promise<Chromium | null> {
  const program = await findChromium(browser.path);
  if (!program) return null;
  const flags = [...NO_NETWORK, ...UNATTENDED, ...LIGHT, `--user-agent=${bot.userAgent}`];
  // The sandbox cannot run as root, or where user namespaces are denied.
  let started = process.getuid?.() === 0 ? null : await start(program, flags);
  if (!started || (started.ended.aborted && /sandbox|namespace/i.test(started.errors)))
    started = await start(program, [...flags, '--no-sandbox']);
  if (!started.ended.aborted) return started;
  const cause = started.errors.trim().split('\n').at(-1) || 'it gave no answer';
  throw new KnockfirstError(
    'settings',
    `${program} does not start (${cause}). Set browser.path to a Chromium that does, or run: ${INSTALL_BROWSER}`,
  );
}

async function start(program: string, flags: string[]): Promise<Chromium> {
  const chromium = new Chromium(program, flags);
  const timer = setTimeout(() => chromium.kill(), MINUTE);
  await chromium.devTools.browser.send('Browser.getVersion').catch(() => chromium.close());
  clearTimeout(timer);
  return chromium;
}

import { readdirSync, statSync } from 'node:fs';
import { isIP } from 'node:net';
import { join } from 'node:path';
import type { Home } from '../../config/home.js';
import type { Settings } from '../../config/settings.js';
import { checkDirectory } from '../../identity/check.js';
import type { DirectoryFetcher } from '../../identity/fetcher.js';
import { Keyring } from '../../identity/keyring.js';
import { OLD_KEY_DAYS } from '../../identity/schedule.js';
import { AiText } from '../../model/ai-text.js';
import { messageOf } from '../../model/errors.js';
import { header } from '../../model/headers.js';
import { DAY, isoOf, SECOND, systemClock } from '../../model/time.js';
import { directoryFetcher } from '../../net/directory-client.js';
import { MAX_HOPS } from '../../net/request.js';
import { Resolver } from '../../net/resolver.js';
import { findChromium, INSTALL_BROWSER, isHeadlessShell } from '../../read/browser/find.js';
import type { OpenHome } from '../home.js';

/** `text` says what was found and, unless all is well, how to mend it. A warning does not keep the bot from running. */
export interface Diagnosis {
  state: 'ok' | 'warning' | 'fault';
  text: string;
}

const ok = (text: string): Diagnosis => ({ state: 'ok', text });
const warning = (text: string): Diagnosis => ({ state: 'warning', text });
export const fault = (text: string): Diagnosis => ({ state: 'fault', text });

/** What verifiers commonly allow between our signatures' time and theirs. */
const MAX_SKEW_MS = 30 * SECOND;

export function checkNode(version: string): Diagnosis {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  // Prisma runs on neither 21 nor 23.
  return major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 20)
    ? ok(version)
    : fault(`${version} is not supported. Install Node 24 or later, 22 from 22.12, or 20 from 20.20.`);
}

export function checkSettings({ settings }: Home): Diagnosis {
  return ok(`${settings.bot.userAgent}, ${settings.profile} profile`);
}

export function checkKeys({ keysFolder }: Home, revoked: ReadonlySet<string>, now: number): Diagnosis {
  const keyring = new Keyring(keysFolder, () => now);
  const { keyid } = keyring.signingKey(revoked);
  const exposed = readdirSync(keysFolder).filter(
    (file) => file.endsWith('.json') && statSync(join(keysFolder, file)).mode & 0o077,
  );
  // Windows has no such modes.
  if (exposed.length && process.platform !== 'win32')
    return fault(
      `others can read ${exposed.length} of the key files. Run "chmod 600 keys/*.json", and revoke any key that may have been copied.`,
    );
  const days = Math.floor((now - Math.max(...keyring.list(revoked).map(({ createdAt }) => createdAt))) / DAY);
  if (days > OLD_KEY_DAYS) return warning(`the newest key is ${days} days old. Run "knockfirst keys rotate".`);
  return ok(`${keyid} signs; the newest key is ${days} ${days === 1 ? 'day' : 'days'} old`);
}

export async function checkStore({ store }: OpenHome): Promise<Diagnosis> {
  const { provider, prisma } = store.database;
  if (provider === 'sqlite') {
    const [result] = await prisma.$queryRawUnsafe<{ quick_check: string }[]>('PRAGMA quick_check(1)');
    if (result?.quick_check !== 'ok')
      return fault(
        `the file in data/ is damaged (${result?.quick_check}). Use "knockfirst restore" with your last backup.`,
      );
  }
  const migrations = await prisma.$queryRawUnsafe<unknown[]>('SELECT "name" FROM "_prisma_migrations"');
  return ok(
    `${provider === 'sqlite' ? 'SQLite in data/' : 'PostgreSQL'}, up to date with ${migrations.length} migrations`,
  );
}

export async function checkBrowser({ settings }: Home): Promise<Diagnosis> {
  const path = await findChromium(settings.browser.path);
  if (!path)
    return warning(`no Chromium was found, so sites that need scripts cannot be read. Run: ${INSTALL_BROWSER}`);
  return ok(
    isHeadlessShell(path) ? path : `${path}. The headless shell would draw pages for much less CPU: ${INSTALL_BROWSER}`,
  );
}

/** The published directory, and the date that its server gave. */
export async function checkPublished(
  { settings, keysFolder }: Home,
  revoked: ReadonlySet<string>,
  now: number,
): Promise<Diagnosis & { skewMs: number | null }> {
  const { bot, network } = settings;
  const keys = new Keyring(keysFolder, () => now).published(revoked);
  const fetchDirectory = directoryFetcher(network, bot.userAgent);
  let skewMs: number | null = null;
  const fetcher: DirectoryFetcher = async (url) => {
    const reply = await fetchDirectory(url);
    // A cache gives the date of its copy, and says how old that is.
    const theirs = Date.parse(header(reply.headers, 'date') ?? '') + Number(header(reply.headers, 'age') ?? 0) * SECOND;
    if (!Number.isNaN(theirs)) skewMs ??= now - theirs;
    return reply;
  };
  const problems = (await Promise.all(bot.hosts.map((host) => checkDirectory(host, keys, fetcher, now)))).flatMap(
    (check) => check.problems,
  );
  return {
    ...(problems.length ? fault(problems.join(' ')) : ok(`published and proved on ${bot.hosts.join(', ')}`)),
    skewMs,
  };
}

/** The page that every request's user agent names. It is an owner's only way to the operator. */
export async function checkPage({ settings: { bot, network } }: Home): Promise<Diagnosis> {
  const fetchPage = directoryFetcher(network, bot.userAgent, { readsBody: false });
  const dead = (how: string): Diagnosis =>
    fault(
      `${bot.url} ${how}, so owners cannot reach you. Run "knockfirst serve" behind it, or upload what "knockfirst keys publish FOLDER" writes.`,
    );
  let url = new URL(bot.url);
  for (let hops = 0; hops <= MAX_HOPS; hops++) {
    const reply = await fetchPage(url).catch(messageOf);
    if (typeof reply === 'string') return dead(`cannot be fetched (${reply})`);
    if (reply.status === 200)
      return bot.operator
        ? ok(`${bot.url} answers`)
        : warning(`${bot.url} answers, but bot.operator does not say who runs the bot. Set it.`);
    const location = reply.status < 400 && header(reply.headers, 'location');
    const next = location ? URL.parse(location, url.href) : null;
    if (next?.protocol !== 'https:') return dead(`answers ${reply.status}`);
    url = next;
  }
  return dead('redirects without end');
}

/** Asks for what an item needs, since a server can answer and still give nothing that is of use. */
export async function checkSummariser(summariser: NonNullable<Settings['summariser']>): Promise<Diagnosis> {
  const [{ summariserAt }, { Writer }] = await Promise.all([
    import('../../net/summariser-client.js'),
    import('../../watch/writer.js'),
  ]);
  const { model } = summariser;
  const written = await new Writer(summariserAt(summariser), systemClock).write(AiText.sample(), {
    sourceHeadline: null,
    isStillWanted: async () => true,
    waitMs: SECOND,
    signal: new AbortController().signal,
  });
  if ('words' in written)
    return ok(`${model} answers. Of a library's new Sunday hours it wrote: "${written.words.headline}"`);
  return written.isPassing
    ? fault(`${model} gave no answer: ${written.fault}. Check the "summariser" setting and its server.`)
    : warning(`${model} answers, but ${written.fault}, so items may get no summary. Try a larger model.`);
}

/** Asks for the bot's own host. That it has no address is an answer too: only a server that gives none is at fault. */
export async function checkResolver({ settings: { bot, network } }: Home): Promise<Diagnosis> {
  const { hostname } = new URL(bot.url);
  if (isIP(hostname.replace(/[[\]]/g, ''))) return ok('not tried, since bot.url has no name to ask for');
  const resolver = new Resolver(network);
  const found = await resolver.resolve(hostname);
  const servers = `${resolver.servers().join(', ')} (${network.dnsServers.length ? 'from network.dnsServers' : "Node's choice"})`;
  if (found.kind !== 'dns-failure') return ok(`${servers} answers`);
  return fault(
    `${servers} gives no answer: ${found.quote}. If it is down, every site is deferred as "dns", though the sites may be up. Set network.dnsServers to a server that works, such as your router's address.`,
  );
}

export function checkClock(now: number, skewMs: number | null, lastRequestAt: number | null): Diagnosis {
  const fix = 'Set it with NTP: signatures last a minute, and the pace is kept by it.';
  if (lastRequestAt !== null && lastRequestAt > now + MAX_SKEW_MS)
    return fault(`it says ${isoOf(now)}, but the store has a request from ${isoOf(lastRequestAt)}. ${fix}`);
  if (skewMs === null) return warning("it could not be compared with your site's, which did not answer.");
  const seconds = Math.round(Math.abs(skewMs) / SECOND);
  return Math.abs(skewMs) > MAX_SKEW_MS
    ? fault(`it is ${seconds} s ${skewMs > 0 ? 'ahead of' : 'behind'} your site's. ${fix}`)
    : ok("it agrees with your site's");
}

import { join } from 'node:path';
import type { Command } from 'commander';
import { type OpenHome, withHome } from '../../app/home.js';
import { loadHome } from '../../config/home.js';
import { checkDirectory } from '../../identity/check.js';
import { directoryBody, signedDirectory } from '../../identity/directory.js';
import { Keyring, type SigningKey } from '../../identity/keyring.js';
import { writeStaticDirectory } from '../../identity/static-directory.js';
import { DAY, isoOf, isoOrNull, systemClock } from '../../model/time.js';
import { directoryFetcher } from '../../net/directory-client.js';
import { publishedProofsIn, recordPublishedProofs } from '../../store/upkeep/figures.js';
import { writeStaticPage } from '../../web/public/static-site.js';
import { wholeNumberUpTo } from '../flags.js';
import { examples } from '../help.js';
import { count, paint, plain, print, table } from '../terminal.js';

interface Keys extends OpenHome {
  keyring: Keyring;
  revoked: ReadonlySet<string>;
}

const PROOF_DAYS = { min: 3, max: 365, byDefault: 30 };
const PUBLISH_NEXT =
  'A running "knockfirst serve" follows at once; with static hosting, run "knockfirst keys publish" and upload now. Then run "knockfirst keys check".';

export function define(keys: Command): void {
  // Otherwise a keyid that starts with "-V" would print the version and revoke nothing.
  keys.parent?.enablePositionalOptions();
  keys.addHelpText('after', examples('keys check', 'keys rotate', 'keys publish site'));
  keys
    .command('list')
    .description("show each key's state and dates")
    .option('--json', 'as JSON Lines')
    .action(({ json }: { json?: boolean }) => withKeys((home) => list(home, json)));
  keys
    .command('directory')
    .description('print the public keys as a JWKS')
    .action(() => withKeys((home) => print(directoryBody(publishedKeys(home)))));
  keys
    .command('publish')
    .description('write the signed directory, its headers, the page and the card to files, for static hosting')
    .argument('<folder>', 'gets a folder for each of bot.hosts')
    .option(
      '--days <n>',
      'how long the proofs last',
      wholeNumberUpTo(PROOF_DAYS.max, PROOF_DAYS.min),
      PROOF_DAYS.byDefault,
    )
    .action((folder: string, { days }: { days: number }) => withKeys((home) => publish(home, folder, days)));
  keys
    .command('check')
    .description('fetch the published directory on each host as a verifier would, and say what is wrong')
    .action(() => withKeys(check));
  keys
    .command('rotate')
    .description('publish a new key now, and sign with it in 24 hours')
    .action(() => withKeys(rotate));
  keys
    .command('revoke')
    .description('withdraw a key at once, and replace it if it was signing')
    .argument('<keyid>', 'as "keys list" shows it; it may start with "-"')
    .allowUnknownOption()
    .action((keyid: string) => revoke(keyid.trim()));
}

function withKeys(work: (home: Keys) => void | Promise<void>): Promise<void> {
  return withHome(async (home) =>
    work({ ...home, keyring: new Keyring(home.keysFolder, home.clock), revoked: await home.store.keys.revoked() }),
  );
}

function publishedKeys({ keyring, revoked }: Keys): SigningKey[] {
  // This throws where there is no key: an empty directory would make verifiers drop the keys that they hold.
  keyring.signingKey(revoked);
  return keyring.published(revoked);
}

const minuteOf = (time: number | null): string => (time === null ? '-' : `${isoOf(time).slice(0, 16)}Z`);

async function list({ keyring, revoked, store }: Keys, json = false): Promise<void> {
  const seen = await store.keys.seen();
  const keys = keyring.list(revoked);
  if (keys.length === 0) keyring.signingKey(revoked); // throws, saying how to get a key
  if (json)
    return print(
      ...keys.map(({ keyid, state, createdAt, startsAt, retiresAt, revokedAt }) =>
        JSON.stringify({
          keyid,
          state,
          createdAt: isoOf(createdAt),
          signsFrom: isoOrNull(startsAt),
          publishedUntil: isoOrNull(revokedAt ?? retiresAt),
          seen: seen.has(keyid),
        }),
      ),
    );
  const heads = ['keyid', 'state', 'signs from', 'published until', 'seen'].map((head) => paint('bold', head));
  const rows = keys.map(({ keyid, state, startsAt, retiresAt, revokedAt }) => [
    plain(keyid),
    state,
    minuteOf(startsAt),
    minuteOf(revokedAt ?? retiresAt),
    seen.has(keyid) ? 'yes' : 'no',
  ]);
  print(...table([heads, ...rows]));
}

async function publish(home: Keys, folder: string, days: number): Promise<void> {
  const keys = publishedKeys(home);
  const now = home.clock();
  for (const host of home.settings.bot.hosts) {
    const root = join(folder, host.replaceAll(':', '_'));
    writeStaticDirectory(root, signedDirectory(keys, host, now, days * DAY));
    const kept = writeStaticPage(root, host, home.settings);
    print(
      plain(
        `Wrote ${count(keys.length, 'key')}${kept.length ? '' : ", the crawler's page and its card"} for ${host} to ${root}`,
      ),
      ...kept.map((file) => plain(`  Kept your own ${file}.`)),
    );
  }
  await recordPublishedProofs(home.store.database, {
    expiresAt: now + days * DAY,
    keyids: keys.map(({ keyid }) => keyid),
  });
  print(
    'Upload each folder to its host, with the headers in _headers, directory-nginx.conf or directory-headers.json. Then run "knockfirst keys check".',
    `Publish again before ${minuteOf(now + days * DAY)}, and after every rotate, revoke or change of settings.`,
  );
}

async function check(home: Keys): Promise<void> {
  const { bot, network } = home.settings;
  const keys = publishedKeys(home);
  const fetcher = directoryFetcher(network, bot.userAgent);
  for (const host of bot.hosts) {
    const { seen, problems } = await checkDirectory(host, keys, fetcher, home.clock());
    // Requests name only this host, so a key seen on another helps no verifier.
    if (host === new URL(bot.url).host) for (const keyid of seen) await home.store.keys.recordSeen(keyid, home.clock());
    if (problems.length > 0) process.exitCode = 1;
    const result = problems.length
      ? paint('red', count(problems.length, 'problem'))
      : `${paint('green', 'ok')}, ${count(seen.length, 'key')} published and proved`;
    print(`${host}: ${result}`, ...problems.map((problem) => `  ${plain(problem)}`));
  }
  // Good proofs after the static ones have expired come from elsewhere, so `status` need not warn of those.
  const { expiresAt = Number.POSITIVE_INFINITY } = (await publishedProofsIn(home.store.database)) ?? {};
  if (!process.exitCode && expiresAt < home.clock()) await recordPublishedProofs(home.store.database, null);
}

async function rotate({ keyring, revoked }: Keys): Promise<void> {
  const keyid = await keyring.rotate(revoked);
  const made = keyring.list(revoked).find((key) => key.keyid === keyid);
  const start = made?.state === 'pending' ? `from ${minuteOf(made.startsAt)}` : 'at once, as there is no other';
  print(`The new key ${keyid} signs ${start}.`, PUBLISH_NEXT);
}

async function revoke(keyid: string): Promise<void> {
  // The folder comes first, so that a leaked key is withdrawn even while the database is down.
  await new Keyring(loadHome(process.cwd()).keysFolder, systemClock).revoke(keyid);
  print(`Revoked ${keyid}.`);
  await withKeys(async ({ keyring, revoked, store, clock }) => {
    if (!revoked.has(keyid)) await store.keys.recordRevoked(keyid, clock());
    print(`The signing key is ${keyring.signingKey(revoked).keyid}.`, PUBLISH_NEXT);
  });
}

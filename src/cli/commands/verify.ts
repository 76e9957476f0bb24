import { createReadStream, existsSync } from 'node:fs';
import type { Command } from 'commander';
import { decodeBuffer } from 'encoding-sniffer';
import { homePaths, loadHome } from '../../config/home.js';
import { type KeySet, keyInForce, parseKeySet } from '../../identity/public-keys.js';
import { DirectoryCache } from '../../identity/verifier/directory-cache.js';
import { judge, type Rules } from '../../identity/verifier/judge.js';
import { parseRawRequest } from '../../identity/verifier/raw-request.js';
import { unverified, type Verdict } from '../../identity/verifier/verdict.js';
import { MAX_LIFETIME_SECONDS } from '../../identity/verifier/verifier.js';
import { codeOf, KnockfirstError, messageOf } from '../../model/errors.js';
import { type Clock, systemClock } from '../../model/time.js';
import { directoryFetcher } from '../../net/directory-client.js';
import { examples } from '../help.js';
import { parseLogTime } from '../log-time.js';
import { paint, plain, print } from '../terminal.js';

interface Flags {
  keys?: string;
  at?: (now: number) => number;
  json?: boolean;
}

const MAX_FILE_BYTES = 1024 * 1024;
const EXIT_CODES: Record<Verdict['status'], number> = { verified: 0, invalid: 1, unverified: 3 };

export function define(command: Command): void {
  command
    .argument('<file>', 'the request line and headers as they were sent, or - for standard input')
    .option('--keys <jwks>', "use the keys in this file, and do not fetch the agent's directory")
    .option('--at <time>', 'judge as at the time in your log, such as "31/Jan/2027:09:00:05 +0000"', parseLogTime)
    .option('--json', 'print the verdict as JSON')
    .addHelpText(
      'after',
      examples('verify request.http', 'verify request.http --keys jwks.json --at 2027-01-31T09:00Z'),
    )
    .action(verify);
}

async function verify(file: string, { keys, at, json }: Flags): Promise<void> {
  const request = parseRawRequest(await readText(file), file === '-' ? 'standard input' : file);
  const now = at ? at(systemClock()) : systemClock();
  const clock: Clock = () => now;
  const verdict = await judge(request, {
    servesHost: () => true,
    findKey: keys === undefined ? fromDirectory(clock) : await fromFile(keys, now),
    replayStore: null,
    maxLifetimeSeconds: MAX_LIFETIME_SECONDS,
    allowHttp: true,
    allowTestKeys: false,
    clock,
  });
  print(...(json ? [JSON.stringify(verdict)] : linesOf(verdict, keys)));
  process.exitCode = EXIT_CODES[verdict.status];
}

/** No home is needed, but inside one its `network` settings hold. */
function fromDirectory(clock: Clock): Rules['findKey'] {
  const isHome = existsSync(homePaths('.').settingsFile);
  const network = isHome ? loadHome('.').settings.network : { dnsServers: [], allow: [] };
  const cache = new DirectoryCache(directoryFetcher(network), clock);
  return (directory, keyid) => cache.find(directory, keyid);
}

async function fromFile(file: string, now: number): Promise<Rules['findKey']> {
  const text = await readText(file);
  let keySet: KeySet;
  try {
    keySet = await parseKeySet(Buffer.from(text));
  } catch (error) {
    throw new KnockfirstError('input', `${file} is not a JWKS: ${messageOf(error)}`);
  }
  if (keySet.leaks)
    throw new KnockfirstError('input', `${file} holds a private key. Give only public keys, without "d".`);
  return async (_directory, keyid) =>
    keyInForce(keySet, keyid, now) ?? unverified('unknown-key', `the key is not in ${file}, or is out of date there`);
}

async function readText(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      bytes += chunk.length;
      if (bytes > MAX_FILE_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error);
    throw new KnockfirstError('input', `cannot read ${file}: ${cause}`, { cause: error });
  }
  if (bytes > MAX_FILE_BYTES) throw new KnockfirstError('input', `${file} is larger than 1 MiB`);
  return decodeBuffer(Buffer.concat(chunks), { defaultEncoding: 'utf-8', maxBytes: 3 });
}

function linesOf(verdict: Verdict, keysFile: string | undefined): string[] {
  if (verdict.status !== 'verified')
    return [
      `${paint(verdict.status === 'invalid' ? 'red' : 'yellow', verdict.status)} (${verdict.reason}): ${plain(verdict.message)}`,
      ...(verdict.reason === 'expired' ? ['To judge it as at the time when it arrived, add --at TIME.'] : []),
    ];
  const { agent, keyid, covers } = verdict;
  const who =
    keysFile === undefined ? `signed by ${agent}` : `signed by a key in ${keysFile}; it claims to be ${agent}`;
  return [`${paint('green', 'verified')}: ${plain(who)}`, `  keyid   ${keyid}`, `  covers  ${plain(covers.join(' '))}`];
}

import { messageOf } from '../model/errors.js';
import { header } from '../model/headers.js';
import { DAY, isoOf, SECOND } from '../model/time.js';
import { type DirectoryFetcher, type DirectoryReply, lifetimeMsOf } from './fetcher.js';
import type { SigningKey } from './key-files.js';
import { DIRECTORY_PATH, DIRECTORY_TAG, DIRECTORY_TYPE } from './protocol.js';
import { type KeySet, keyInForce, type PublicKey, parseKeySet } from './public-keys.js';
import { checkBytes, covers, digestMatches, type ReceivedSignature, signaturesTagged } from './received.js';
import { NOTICE_MS } from './schedule.js';

export type { DirectoryFetcher };

/** How long before a cached copy could outlive its proof the operator is told. */
const WARNING_MS = 2 * DAY;
const PUBLISH =
  'Run "knockfirst serve" with these keys behind it, or upload what "knockfirst keys publish FOLDER" writes';

export interface DirectoryCheck {
  /** Our keys that a strict verifier would accept there: listed, proved, and served with the right media type. */
  seen: string[];
  /** Each says what is wrong and how to mend it. */
  problems: string[];
}

/** Fetches the directory on `host` as a verifier would, and holds it against the keys that should be published. */
export async function checkDirectory(
  host: string,
  keys: SigningKey[],
  fetcher: DirectoryFetcher,
  now: number,
): Promise<DirectoryCheck> {
  const url = new URL(`https://${host}${DIRECTORY_PATH}`);
  const fetched = await fetchKeySet(url, fetcher);
  if (typeof fetched === 'string') return { seen: [], problems: [fetched] };
  const { reply, keySet } = fetched;
  const faults = faultsOf(reply);
  const cachedMs = lifetimeMsOf(reply.headers, now) ?? 0;
  const problems = [...faults, ...warningsOf(reply, keySet, keys, cachedMs)];
  const seen: string[] = [];
  for (const { keyid } of keys) {
    const key = keyInForce(keySet, keyid, now);
    const proof = key ? await proofOf(url, reply, key, now) : 'is missing from the directory';
    if (typeof proof === 'string') {
      problems.push(`The key ${keyid} ${proof}. ${PUBLISH}.`);
      continue;
    }
    if (faults.length === 0) seen.push(keyid);
    if (proof.expiresAt < now + cachedMs + WARNING_MS)
      problems.push(
        `The proof by ${keyid} expires at ${isoOf(proof.expiresAt)}, too soon for cached copies. ${PUBLISH}.`,
      );
  }
  return { seen, problems };
}

async function fetchKeySet(
  url: URL,
  fetcher: DirectoryFetcher,
): Promise<{ reply: DirectoryReply; keySet: KeySet } | string> {
  let reply: DirectoryReply;
  try {
    reply = await fetcher(url);
  } catch (error) {
    return `${url} cannot be fetched: ${messageOf(error)}. It must answer over https, with a valid certificate, at a public address.`;
  }
  const { status, headers } = reply;
  if (status >= 300 && status < 400) {
    const target = URL.parse(header(headers, 'location') ?? '', url.href);
    return `${url} redirects (${status}) to ${target ?? 'another address'}, and verifiers follow no redirect. Exempt this path from the redirect.`;
  }
  if ([401, 403, 429].includes(status))
    return `${url} answers ${status}. Exempt this path from any login, bot challenge or rate limit.`;
  if (status !== 200) return `${url} answers ${status}. ${PUBLISH}. A proxy must pass on the Host header.`;
  try {
    return { reply, keySet: await parseKeySet(reply.body) };
  } catch (error) {
    return `${url} is not a key directory: ${messageOf(error)}. ${PUBLISH}.`;
  }
}

/** What makes a strict verifier disregard every key. */
function faultsOf({ headers, body }: DirectoryReply): string[] {
  const faults: string[] = [];
  const type = header(headers, 'content-type');
  if (type !== DIRECTORY_TYPE)
    faults.push(
      `The media type is ${type ? JSON.stringify(type) : 'missing'}. Send exactly "Content-Type: ${DIRECTORY_TYPE}", with no charset.`,
    );
  if (!digestMatches(headers, body))
    faults.push(
      headers['content-digest']
        ? 'Content-Digest does not match the body. Serve the body byte for byte, with the headers that were made with it.'
        : 'Content-Digest is missing. Send the headers that were made with the directory, and let no proxy drop them.',
    );
  return faults;
}

function warningsOf({ headers }: DirectoryReply, keySet: KeySet, ours: SigningKey[], cachedMs: number): string[] {
  const warnings = [...keySet.keys.keys()]
    .filter((keyid) => !ours.some((key) => key.keyid === keyid))
    .map(
      (keyid) =>
        `The key ${keyid} is listed but is revoked, retired or not this bot's. ${PUBLISH}, and purge any cache.`,
    );
  if (keySet.leaks)
    warnings.push('A private key is published. Take it down and run "knockfirst keys revoke" on it now.');
  if ((header(headers, 'content-encoding') ?? 'identity') !== 'identity')
    warnings.push(
      'The directory is compressed, which breaks its digest for some verifiers. Turn compression off for this path.',
    );
  if (cachedMs > NOTICE_MS)
    warnings.push(
      `It may be cached for ${cachedMs / SECOND} s, longer than a new key waits to sign. Send "Cache-Control: max-age=3600, no-transform".`,
    );
  return warnings;
}

/** When a key's proof expires or, completing the words "The key …", why it has none. */
async function proofOf(
  url: URL,
  { status, headers }: DirectoryReply,
  key: PublicKey,
  now: number,
): Promise<{ expiresAt: number } | string> {
  let proof: ReceivedSignature | undefined;
  try {
    proof = signaturesTagged(headers, DIRECTORY_TAG).find(({ parameters }) => parameters.get('keyid') === key.keyid);
    if (!proof) return 'has no proof in the Signature and Signature-Input headers';
    const request = { kind: 'request', method: 'GET', targetUri: url.href, fields: [] } as const;
    await checkBytes({ kind: 'response', status, request }, headers, proof, () => key);
  } catch {
    return `has a proof that does not verify for ${url.host}; each host needs its own`;
  }
  const createdAt = Number(proof.parameters.get('created')) * SECOND;
  const expiresAt = Number(proof.parameters.get('expires')) * SECOND;
  if (!covers(proof, '@authority') || !covers(proof, 'content-digest') || Number.isNaN(createdAt + expiresAt))
    return 'has a proof that leaves out the host, the digest or its dates';
  if (createdAt > now) return "has a proof dated in the future; see to the server's clock";
  return expiresAt > now ? { expiresAt } : `has a proof that expired at ${isoOf(expiresAt)}`;
}

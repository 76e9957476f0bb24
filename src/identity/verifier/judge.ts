import { createHash } from 'node:crypto';
import { isSignatureError } from 'http-message-sig';
import { messageOf } from '../../model/errors.js';
import type { ReplyHeaders } from '../../model/headers.js';
import { type Clock, SECOND } from '../../model/time.js';
import { REQUEST_TAG } from '../protocol.js';
import type { PublicKey } from '../public-keys.js';
import { checkBytes, covers, digestMatches, fieldOf, type ReceivedSignature, signaturesTagged } from '../received.js';
import { directoryNamed, identityOf } from './agent.js';
import type { ReplayStore } from './replay.js';
import { type Invalid, invalid, type Unverified, unverified, type Verdict } from './verdict.js';

const SKEW_SECONDS = 30;
const MAX_SIGNATURES = 4;
const MAX_COMPONENTS = 32;
const MAX_FIELD_CHARS = 8192;
/** The RSA and Ed25519 keys of RFC 9421 appendix B.1 that the drafts sign with. Their private halves are public. */
const TEST_KEYIDS = ['oD0HwocPBSfpNy5W3bpJeyFGY_IQ_YpqxSjQ3Yd-CLA', 'poqkLGiymh_W0uP6PZFw-dvez3QJT5SolqXBCW38r0U'];

/** A request as it was received. A Fetch `Request` is one. */
export interface SignedRequest {
  method: string;
  /** The public URL, with its path and query as they were sent. */
  url: string;
  headers: Headers | ReplyHeaders;
  /** If this is bytes and the signature covers Content-Digest, they are held against it. */
  body?: unknown;
}

export interface Rules {
  servesHost(host: string): boolean;
  findKey(directory: URL, keyid: string): Promise<PublicKey | Unverified>;
  replayStore: ReplayStore | null;
  maxLifetimeSeconds: number;
  allowHttp: boolean;
  allowTestKeys: boolean;
  clock: Clock;
}

type Received = SignedRequest & { headers: ReplyHeaders };

/** Judges each Web Bot Auth signature on its own. One that verifies decides; failing that, one that is invalid. */
export async function judge({ method, url, headers: given, body }: SignedRequest, rules: Rules): Promise<Verdict> {
  const headers = byLowerCaseName(given);
  const fields = ['signature', 'signature-input', 'signature-agent'].map((name) => fieldOf(headers, name));
  if (fields.some((field) => field.length > MAX_FIELD_CHARS))
    return invalid('malformed', `a signature header is longer than ${MAX_FIELD_CHARS} characters`);
  let signatures: ReceivedSignature[];
  try {
    signatures = signaturesTagged(headers, REQUEST_TAG);
  } catch {
    return invalid('malformed', 'Signature or Signature-Input is not a well-formed dictionary');
  }
  if (signatures.length > MAX_SIGNATURES) return invalid('malformed', `more than ${MAX_SIGNATURES} signatures`);
  // All are judged even after one verifies, or the nonces of the others would stay unused for a replay.
  const verdicts = await Promise.all(signatures.map((one) => judgeOne({ method, url, headers, body }, one, rules)));
  return (
    verdicts.find(({ status }) => status === 'verified') ??
    verdicts.find(({ status }) => status === 'invalid') ??
    verdicts[0] ??
    unverified('unsigned', `the request has no signature tagged "${REQUEST_TAG}"`)
  );
}

async function judgeOne(request: Received, signature: ReceivedSignature, rules: Rules): Promise<Verdict> {
  const fault = faultOfForm(request, signature) ?? faultOfDates(signature, rules) ?? faultOfTarget(request, rules);
  if (fault) return fault;
  const directory = directoryNamed(fieldOf(request.headers, 'signature-agent'), signature);
  if ('status' in directory) return directory;
  const keyid = String(signature.parameters.get('keyid'));
  const mismatch = await faultOfBytes(request, signature, () => rules.findKey(directory, keyid));
  if (mismatch) return mismatch;
  if (TEST_KEYIDS.includes(keyid) && !rules.allowTestKeys)
    return invalid('test-key', 'the signature is correct, but its key is a published test key that anyone can use');
  const agent = identityOf(directory);
  const isNew = await recordNonce(agent, signature, rules.replayStore);
  if (isNew === false) return invalid('replay', 'this signature has been used before');
  const names = signature.components.map(([name]) => String(name));
  return { status: 'verified', agent, keyid, covers: names, replayChecked: isNew === true };
}

function faultOfForm({ headers }: Received, signature: ReceivedSignature): Invalid | null {
  const { label, parameters, components, value } = signature;
  if (!value) return invalid('incomplete', `the Signature header has no member ${label}`);
  const missing = ['created', 'expires', 'keyid'].find((name) => !parameters.has(name));
  if (missing) return invalid('incomplete', `the signature has no "${missing}" parameter`);
  if (!covers(signature, '@authority') && !covers(signature, '@target-uri'))
    return invalid('incomplete', 'the signature covers neither @authority nor @target-uri');
  if (components.length > MAX_COMPONENTS) return invalid('malformed', `more than ${MAX_COMPONENTS} components`);
  // The signature library trims fields with a pattern whose time grows with the square of a run of blanks.
  const names = ['signature', 'signature-input', ...components.map(([name]) => String(name))];
  if (names.some((name) => /[ \t]{64}/.test(fieldOf(headers, name))))
    return invalid('malformed', 'a signed header is padded with blanks');
  return null;
}

function faultOfDates({ parameters }: ReceivedSignature, { clock, maxLifetimeSeconds }: Rules): Invalid | null {
  const [created, expires] = [parameters.get('created'), parameters.get('expires')];
  if (typeof created !== 'number' || typeof expires !== 'number')
    return invalid('malformed', '"created" and "expires" must be whole seconds');
  const now = clock() / SECOND;
  if (expires < created) return invalid('lifetime', 'the signature expires before it was created');
  if (created > now + SKEW_SECONDS)
    return invalid('future', `the signature is dated ${Math.round(created - now)} s ahead`);
  if (expires < now - SKEW_SECONDS)
    return invalid('expired', `the signature expired ${Math.round(now - expires)} s ago`);
  if (expires - created > maxLifetimeSeconds)
    return invalid('lifetime', `the signature lasts longer than ${maxLifetimeSeconds} s`);
  return null;
}

function faultOfTarget(request: Received, { servesHost, allowHttp }: Rules): Invalid | Unverified | null {
  const url = URL.parse(request.url);
  if (!url?.host) return invalid('host', 'the request has no absolute URL with a well-formed host');
  if (!servesHost(url.host)) return invalid('host', `the request is for ${url.host}, which this site does not serve`);
  if (url.protocol !== 'https:' && !allowHttp)
    return unverified('plain-http', 'the request came over plain http, where anyone could have copied its signature');
  return null;
}

async function faultOfBytes(
  { method, url, headers, body }: Received,
  signature: ReceivedSignature,
  findKey: () => Promise<PublicKey | Unverified>,
): Promise<Invalid | Unverified | null> {
  const requestTarget = url.replace(/^[^/]*\/\/[^/?]*/, '') || '/';
  try {
    await checkBytes({ kind: 'request', method, targetUri: url, requestTarget }, headers, signature, async () => {
      const found = await findKey();
      if ('status' in found) throw found;
      return found;
    });
  } catch (error) {
    if (!isSignatureError(error)) return invalid('malformed', messageOf(error));
    const { code, cause, message } = error;
    if (code === 'ResolverFailed') return cause as Unverified;
    if (code === 'UnsupportedFeature') return unverified('unsupported', message);
    if (code === 'VerificationFailed') return invalid('signature', 'the signature does not match the request');
    if (code === 'AlgorithmMismatch' || code === 'PolicyViolation') return invalid('signature', message);
    return invalid(code === 'MissingField' ? 'incomplete' : 'malformed', message);
  }
  if (body instanceof Uint8Array && covers(signature, 'content-digest') && !digestMatches(headers, body))
    return invalid('signature', 'the body does not match its signed Content-Digest');
  return null;
}

/** Whether the nonce is new, or `null` if that cannot be told. */
async function recordNonce(
  agent: string,
  { parameters }: ReceivedSignature,
  store: ReplayStore | null,
): Promise<boolean | null> {
  const nonce = parameters.get('nonce');
  if (nonce === undefined || !store) return null;
  const id = createHash('sha256')
    .update(`${agent} ${parameters.get('keyid')} ${nonce}`)
    .digest('base64url');
  try {
    return Boolean(await store.add(id, (Number(parameters.get('expires')) + SKEW_SECONDS) * SECOND));
  } catch {
    return null;
  }
}

function byLowerCaseName(given: Headers | ReplyHeaders): ReplyHeaders {
  // Without a prototype, because the sender chooses which names are looked up.
  const headers: Record<string, string[]> = Object.create(null);
  for (const [name, value] of Symbol.iterator in given ? given : Object.entries(given)) {
    if (value === undefined) continue;
    const lines = headers[name.toLowerCase()] ?? [];
    lines.push(...[value].flat());
    headers[name.toLowerCase()] = lines;
  }
  return headers;
}

import { randomBytes } from 'node:crypto';
import type { Settings } from '../config/settings.js';
import type { Clock } from '../model/time.js';
import { siteHostOf } from '../model/url.js';
import type { Keyring } from './keyring.js';
import { DIRECTORY_PATH, REQUEST_TAG, secondsOf } from './protocol.js';
import { type Component, signComponents } from './signature.js';

const LABEL = 'sig1';
const LIFETIME_SECONDS = 60;
const NONCE_BYTES = 64;
/** A call for random bytes costs about the same whatever its size. */
const NONCES_AT_ONCE = 64;

/** Signs one GET. Call it just before sending: the signature lasts a minute and is good for one request. */
export type Signer = (url: URL, revoked: ReadonlySet<string>) => { keyid: string; headers: Record<string, string> };

export function createSigner(keyring: Keyring, settings: Settings, clock: Clock): Signer {
  const { origin } = new URL(settings.bot.url);
  const bare = JSON.stringify(origin);
  const full = JSON.stringify(origin + DIRECTORY_PATH);
  const agents: Record<Settings['signature']['form'], { header: string; component: Component }> = {
    string: { header: bare, component: ['"signature-agent"', bare] },
    dictionary: { header: `${LABEL}=${full}`, component: [`"signature-agent";key="${LABEL}"`, full] },
  };
  const forms = new Map(Object.entries(settings.signature.hosts));
  let random = Buffer.alloc(0);

  return (url, revoked) => {
    const form = forms.get(url.host) ?? forms.get(url.hostname) ?? forms.get(siteHostOf(url.hostname));
    const agent = agents[form ?? settings.signature.form];
    const { keyid, privateKey } = keyring.signingKey(revoked);
    const created = secondsOf(clock());
    if (!random.length) random = randomBytes(NONCES_AT_ONCE * NONCE_BYTES);
    const nonce = random.toString('base64', 0, NONCE_BYTES);
    random = random.subarray(NONCE_BYTES);
    const { input, signature } = signComponents(
      privateKey,
      LABEL,
      [['"@authority"', url.host], ['"@method"', 'GET'], ['"@path"', url.pathname], agent.component],
      `created=${created};keyid="${keyid}";alg="ed25519";expires=${created + LIFETIME_SECONDS};nonce="${nonce}";tag="${REQUEST_TAG}"`,
    );
    return { keyid, headers: { 'signature-agent': agent.header, 'signature-input': input, signature } };
  };
}

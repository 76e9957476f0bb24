import { type InnerList, type Item, parseDictionary, parseItem } from 'structured-headers';
import { DIRECTORY_PATH } from '../protocol.js';
import type { ReceivedSignature } from '../received.js';
import { type Invalid, invalid, type Unverified, unverified } from './verdict.js';

const MAX_URL_CHARS = 2048;

/** Where an agent's keys are. Drafts differ on whether Signature-Agent is an origin or the key set itself. */
export function directoryUrlOf(agent: string): URL | null {
  const url = agent.length <= MAX_URL_CHARS ? URL.parse(agent) : null;
  if (url?.protocol !== 'https:' || url.username || url.password) return null;
  url.hash = '';
  if (url.pathname === '/' && !url.search) url.pathname = DIRECTORY_PATH;
  return url;
}

export function identityOf(directory: URL): string {
  return directory.origin + directory.pathname;
}

/** The directory named by the part of Signature-Agent that this signature covers, in either form of the header. */
export function directoryNamed(field: string, { label, components }: ReceivedSignature): URL | Invalid | Unverified {
  const coveredKeys = components.filter(([name]) => name === 'signature-agent').map(([, given]) => given.get('key'));
  if (!field) return invalid('incomplete', 'the request has no Signature-Agent header');
  const coversAll = coveredKeys.includes(undefined);
  let members: [string, Item | InnerList][];
  try {
    members = field.startsWith('"') ? [['', parseItem(field)]] : [...parseDictionary(field)];
  } catch {
    return invalid('malformed', 'Signature-Agent is neither a quoted string nor a dictionary');
  }
  const covered = members.filter(([key]) => coversAll || coveredKeys.includes(key));
  if (covered.length === 0) return invalid('incomplete', 'the signature does not cover Signature-Agent');
  // Earlier drafts let a member have any name, which is clear enough while only one is covered.
  const member = covered.length === 1 ? covered[0] : covered.find(([key]) => key === label);
  const [value, parameters] = member?.[1] ?? [];
  const url = typeof value === 'string' && parameters?.size === 0 ? directoryUrlOf(value) : null;
  return url ?? unverified('agent', 'Signature-Agent gives no plain https URL for this signature');
}

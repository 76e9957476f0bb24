import { createHash } from 'node:crypto';
import { type RequestDescriptor, type ResponseDescriptor, verifySignature } from 'http-message-sig';
import {
  type InnerList,
  type Item,
  isInnerList,
  type Parameters,
  parseDictionary,
  serializeDictionary,
} from 'structured-headers';
import { headerLines, type ReplyHeaders } from '../model/headers.js';
import { ALGORITHM_NAMES, checkerOf, type PublicKey } from './public-keys.js';

const DIGESTS = new Map([
  ['sha-256', 'sha256'],
  ['sha-512', 'sha512'],
]);

/** One labelled signature on a message, parsed and not yet trusted. */
export interface ReceivedSignature {
  label: string;
  components: Item[];
  parameters: Parameters;
  /** Its member of the Signature header, if it has one. */
  value: Item | InnerList | undefined;
}

export type Message = Omit<RequestDescriptor, 'fields'> | Omit<ResponseDescriptor, 'fields'>;

/** A field's lines as one value (RFC 9421 section 2.1). */
export function fieldOf(headers: ReplyHeaders, name: string): string {
  return headerLines(headers, name)
    .map((line) => line.trim())
    .join(', ');
}

/** The signatures that carry `tag`. Throws if Signature-Input or Signature is no structured dictionary. */
export function signaturesTagged(headers: ReplyHeaders, tag: string): ReceivedSignature[] {
  const tagged = [...parseDictionary(fieldOf(headers, 'signature-input'))].filter(
    ([, [, parameters]]) => parameters.get('tag') === tag,
  );
  if (tagged.length === 0) return [];
  const values = parseDictionary(fieldOf(headers, 'signature'));
  return tagged.map(([label, input]) => {
    if (!isInnerList(input)) throw new Error(`${label} is not a list of components`);
    return { label, components: input[0], parameters: input[1], value: values.get(label) };
  });
}

export function covers({ components }: ReceivedSignature, name: string): boolean {
  return components.some(([one]) => one === name);
}

/**
 * Checks one signature's bytes and nothing of policy, rejecting with a SignatureError. `findKey` is called only once
 * the base has been built. The library sees this signature and the fields that it covers, and no others: it would
 * refuse the whole message for a fault in a neighbouring signature, or for a cookie that is not ASCII.
 */
export async function checkBytes(
  message: Message,
  headers: ReplyHeaders,
  { label, components, parameters, value }: ReceivedSignature,
  findKey: () => PublicKey | Promise<PublicKey>,
): Promise<void> {
  const covered = components.map(([name]) => String(name)).filter((name) => Object.hasOwn(headers, name));
  const fields = new Map(covered.map((name) => [name, fieldOf(headers, name)]));
  // A proxy that countersigns covers another signature's members, and then both fields are needed whole.
  const countersigns = fields.has('signature') || fields.has('signature-input');
  const narrowed = (name: string, member: Item | InnerList | undefined): string =>
    countersigns ? fieldOf(headers, name) : serializeDictionary(new Map(member && [[label, member]]));
  fields.set('signature-input', narrowed('signature-input', [components, parameters]));
  fields.set('signature', narrowed('signature', value));
  await verifySignature(
    { ...message, fields: [...fields].map(([name, value]) => ({ name, value })) },
    {
      label,
      policy: {
        algorithms: ALGORITHM_NAMES,
        requiredComponents: [],
        requiredParameters: [],
        clockSkew: Number.MAX_VALUE,
      },
      resolveVerifier: async ({ algorithm }) => checkerOf(await findKey(), algorithm),
    },
  );
}

/** Whether Content-Digest has a SHA-256 or SHA-512 digest, and every such digest is the body's. */
export function digestMatches(headers: ReplyHeaders, body: Uint8Array): boolean {
  try {
    const matches = [...parseDictionary(fieldOf(headers, 'content-digest'))].flatMap(([name, [digest]]) => {
      const hash = DIGESTS.get(name);
      if (!hash) return [];
      return digest instanceof ArrayBuffer && createHash(hash).update(body).digest().equals(Buffer.from(digest));
    });
    return matches.length > 0 && !matches.includes(false);
  } catch {
    return false;
  }
}

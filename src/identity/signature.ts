import { type KeyObject, sign } from 'node:crypto';

/** A covered component: its identifier as serialised in Signature-Input, and its value. */
export type Component = [identifier: string, value: string];

/**
 * One Ed25519 signature under RFC 9421, as members of Signature-Input and Signature. `parameters` is already
 * serialised. Every part is ours and plain ASCII, so the base needs none of a general library's checks, which would
 * nearly double the cost of each request's signature.
 */
export function signComponents(
  privateKey: KeyObject,
  label: string,
  components: Component[],
  parameters: string,
): { input: string; signature: string } {
  const input = `(${components.map(([identifier]) => identifier).join(' ')});${parameters}`;
  const lines = components.map(([identifier, value]) => `${identifier}: ${value}\n`);
  const bytes = sign(null, Buffer.from(`${lines.join('')}"@signature-params": ${input}`), privateKey);
  return { input: `${label}=${input}`, signature: `${label}=:${bytes.toString('base64')}:` };
}

import { createHash, createPrivateKey, createPublicKey, type KeyObject, randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { codeOf, KnockfirstError } from '../model/errors.js';
import { isoOf } from '../model/time.js';

const FORMAT = 1;
const KEY_FILE = /^key-[\w-]{43}\.json$/;

export interface SigningKey {
  keyid: string;
  /** The public half, as in a JWK. */
  x: string;
  /** A KeyObject shows nothing of itself when logged or serialised. */
  privateKey: KeyObject;
}

/** One file of `keys/`. Revoking a key removes its private half and leaves its dates, on which other keys' depend. */
export interface StoredKey {
  keyid: string;
  createdAt: number;
  signsFrom: number;
  revokedAt: number | null;
  key: SigningKey | null;
}

const time = z.iso.datetime().transform(Date.parse);
const fileSchema = z.object({
  keyid: z.string(),
  createdAt: time,
  signsFrom: time,
  revokedAt: time.optional(),
  jwk: z.object({ kty: z.literal('OKP'), crv: z.literal('Ed25519'), x: z.string(), d: z.string() }).optional(),
});

export function signingKeyOf(privateKey: KeyObject): SigningKey {
  const x = String(createPublicKey(privateKey).export({ format: 'jwk' }).x);
  // The JWK thumbprint (RFC 7638). jose's is asynchronous, and key files are read again in the middle of signing.
  const members = JSON.stringify({ crv: 'Ed25519', kty: 'OKP', x });
  return { keyid: createHash('sha256').update(members).digest('base64url'), x, privateKey };
}

/** A folder with one file for each key, so that commands running at once never write over each other's keys. */
export class KeyFiles {
  /** By the file's text, because importing a key costs far more than reading it. */
  #parsed = new Map<string, StoredKey>();

  constructor(readonly folder: string) {}

  read(): StoredKey[] {
    const parsed = new Map<string, StoredKey>();
    for (const [file, text] of this.#texts()) parsed.set(text, this.#parsed.get(text) ?? parseKeyFile(file, text));
    this.#parsed = parsed;
    return [...parsed.values()];
  }

  async write({ keyid, createdAt, signsFrom, revokedAt, key }: StoredKey): Promise<void> {
    const content = {
      format: FORMAT,
      keyid,
      createdAt: isoOf(createdAt),
      signsFrom: isoOf(signsFrom),
      revokedAt: revokedAt === null ? undefined : isoOf(revokedAt),
      jwk: key?.privateKey.export({ format: 'jwk' }),
    };
    const draft = join(this.folder, `.${randomBytes(8).toString('hex')}.tmp`);
    try {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeFile(draft, `${JSON.stringify(content, null, 2)}\n`, { mode: 0o600, flag: 'wx', flush: true });
      await rename(draft, join(this.folder, `key-${keyid}.json`));
    } catch (error) {
      await rm(draft, { force: true }).catch(() => {});
      throw new KnockfirstError('keys', `cannot write to ${this.folder} (${codeOf(error)})`, { cause: error });
    }
  }

  #texts(): [file: string, text: string][] {
    try {
      return readdirSync(this.folder)
        .filter((name) => KEY_FILE.test(name))
        .map((name) => join(this.folder, name))
        .map((file) => [file, new TextDecoder().decode(readFileSync(file))]);
    } catch (error) {
      const { path } = error as NodeJS.ErrnoException;
      if (codeOf(error) === 'ENOENT' && path === this.folder) return [];
      throw new KnockfirstError('keys', `cannot read ${path ?? this.folder} (${codeOf(error)})`, { cause: error });
    }
  }
}

function parseKeyFile(file: string, text: string): StoredKey {
  let fault = 'is damaged. Restore it from a backup';
  try {
    const content = JSON.parse(text);
    if (content.format > FORMAT) fault = 'was written by a newer knockfirst. Upgrade this one';
    if (content.format === FORMAT) {
      const { jwk, revokedAt = null, ...rest } = fileSchema.parse(content);
      const key = jwk && revokedAt === null ? signingKeyOf(createPrivateKey({ key: jwk, format: 'jwk' })) : null;
      if (revokedAt !== null || key?.keyid === rest.keyid) return { ...rest, revokedAt, key };
    }
  } catch {
    // The cause is dropped on purpose: parsers quote their input, and this input is a private key.
  }
  throw new KnockfirstError('keys', `the key file ${file} ${fault}.`);
}

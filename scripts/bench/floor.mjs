// The least that any signing crawler must do: make the same requests with undici, sign them and decompress the replies.
import { generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Client } from 'undici';
import { lookup } from './hosts.mjs';

const AT_ONCE = 100;
const sites = JSON.parse(readFileSync(process.argv[2], 'utf8')).values();
const { privateKey } = generateKeyPairSync('ed25519');

async function work() {
  for (const { origin, paths } of sites) {
    const client = new Client(origin, { connect: { lookup } });
    for (const path of paths) {
      const signature = sign(
        null,
        Buffer.from(`${origin}${path}${randomBytes(64).toString('base64')}`),
        privateKey,
      ).toString('base64');
      const { headers, body } = await client.request({
        method: 'GET',
        path,
        headers: { signature, 'accept-encoding': 'gzip' },
      });
      const bytes = await body.bytes();
      if (headers['content-encoding']) gunzipSync(bytes);
    }
    await client.close();
  }
}

await Promise.all(Array.from({ length: AT_ONCE }, work));

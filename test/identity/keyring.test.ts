import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Keyring } from '../../src/identity/keyring.js';
import { DAY, HOUR, SECOND } from '../../src/model/time.js';
import { NONE, scratchKeyring } from '../support/identity.js';

const signing = (keyring, revoked = NONE) => keyring.signingKey(revoked).keyid;
const published = (keyring, revoked = NONE) => keyring.published(revoked).map(({ keyid }) => keyid);
const states = (keyring) => keyring.list(NONE).map(({ state }) => state);
const fileOf = (folder, keyid) => join(folder, `key-${keyid}.json`);

test('the first key is private to its owner, and a second create keeps it', async () => {
  const { keyring, folder, first } = await scratchKeyring();
  await keyring.create();
  expect(readdirSync(folder)).toEqual([`key-${first}.json`]);
  expect(statSync(fileOf(folder, first)).mode & 0o777).toBe(0o600);
});

test('a new key is published at once, signs after a day, and the old one leaves 30 days after that', async () => {
  const { keyring, time, first } = await scratchKeyring();
  const second = await keyring.rotate(NONE);
  time.now += DAY - 1;
  expect([signing(keyring), published(keyring), states(keyring)]).toEqual([
    first,
    [first, second],
    ['signing', 'pending'],
  ]);
  time.now += 1;
  expect([signing(keyring), states(keyring)]).toEqual([second, ['retiring', 'signing']]);
  time.now += 30 * DAY - 1;
  expect(published(keyring)).toEqual([first, second]);
  time.now += 1;
  expect([published(keyring), states(keyring)]).toEqual([[second], ['retired', 'signing']]);
});

test('after rotating twice, each key waits its own day', async () => {
  const { keyring, time, first } = await scratchKeyring();
  const second = await keyring.rotate(NONE);
  time.now += 12 * HOUR;
  const third = await keyring.rotate(NONE);
  const signers = [11, 2, 10, 2].map((hours) => {
    time.now += hours * HOUR;
    return signing(keyring);
  });
  expect(signers).toEqual([first, second, second, third]);
});

test('revoking the pending key calls the rotation off', async () => {
  const { keyring, time, first } = await scratchKeyring();
  await keyring.revoke(await keyring.rotate(NONE));
  time.now += 60 * DAY;
  expect([signing(keyring), published(keyring)]).toEqual([first, [first]]);
});

test('revoking the signing key during a rotation hands over to the key that is already published', async () => {
  const { keyring, time, first } = await scratchKeyring();
  const second = await keyring.rotate(NONE);
  time.now += HOUR;
  await keyring.revoke(first);
  expect([signing(keyring), published(keyring)]).toEqual([second, [second]]);
});

test('revoking the signing key never brings back the one that it replaced', async () => {
  const { keyring, time } = await scratchKeyring();
  const second = await keyring.rotate(NONE);
  time.now += 2 * DAY;
  await keyring.revoke(second);
  expect(states(keyring)).toEqual(['retiring', 'revoked', 'signing']);
});

test('revoking destroys the private half, and revoking again makes no further key', async () => {
  const { keyring, folder, first } = await scratchKeyring();
  await keyring.revoke(first);
  await keyring.revoke(first);
  expect(states(keyring)).toEqual(['revoked', 'signing']);
  expect(JSON.parse(readFileSync(fileOf(folder, first), 'utf8'))).not.toHaveProperty('jwk');
});

test('an unknown keyid is refused', async () => {
  const { keyring } = await scratchKeyring();
  await expect(keyring.revoke('../settings')).rejects.toThrow(/no key "..\/settings"/);
});

test("the store's revocation binds a machine whose folder is out of date", async () => {
  const { keyring, folder, clock, first } = await scratchKeyring();
  cpSync(folder, `${folder}-stale`, { recursive: true });
  await keyring.revoke(first);
  const stale = new Keyring(`${folder}-stale`, clock);
  expect(published(stale, new Set([first]))).toEqual([]);
  expect(() => signing(stale, new Set([first]))).toThrow(/revoked.*Copy the folder/);
});

test('a running process notices a change within a second', async () => {
  const { keyring, folder, time, clock, first } = await scratchKeyring();
  const other = new Keyring(folder, clock);
  await other.revoke(first);
  time.now += SECOND;
  expect(signing(keyring)).toBe(signing(other));
});

test('commands that run at once lose no key and undo no revocation', async () => {
  const { folder, clock, first } = await scratchKeyring();
  const open = () => new Keyring(folder, clock);
  const [, ...made] = await Promise.all([open().revoke(first), open().rotate(NONE), open().rotate(NONE)]);
  expect(published(open())).toEqual(expect.arrayContaining(made));
  expect(published(open())).not.toContain(first);
});

test('revoking the signing key and its heir at once leaves a key to sign', async () => {
  const { keyring, folder, clock, first } = await scratchKeyring();
  const both = [first, await keyring.rotate(NONE)];
  await Promise.all(both.map((keyid) => new Keyring(folder, clock).revoke(keyid)));
  expect(both).not.toContain(signing(new Keyring(folder, clock)));
});

test('rotation stops before the directory outgrows what verifiers accept', async () => {
  const { keyring } = await scratchKeyring();
  for (let count = 1; count < 40; count++) await keyring.rotate(NONE);
  await expect(keyring.rotate(NONE)).rejects.toThrow(/40 keys/);
});

test.each([
  ['a stray character', (text) => text.replace('"d": "', '"d": '), /is damaged/],
  ['a newer format', (text) => text.replace('"format": 1', '"format": 2'), /newer knockfirst/],
  ["another key's keyid", (text) => text.replace('"keyid": "', '"keyid": "x'), /is damaged/],
])('a key file with %s is named, and not quoted', async (_name, damage, message) => {
  const { folder, clock, first } = await scratchKeyring();
  const text = readFileSync(fileOf(folder, first), 'utf8');
  writeFileSync(fileOf(folder, first), damage(text));
  const error = await new Keyring(folder, clock).create().catch((thrown) => thrown);
  expect(error.message).toMatch(message);
  expect(error.message).toContain(fileOf(folder, first));
  expect(inspect(error)).not.toContain(JSON.parse(text).jwk.d.slice(0, 8));
});

test('a key that is logged or serialised shows no private part', async () => {
  const key = (await scratchKeyring()).keyring.signingKey(NONE);
  expect(JSON.stringify(key) + inspect(key, { depth: 9 })).not.toContain(key.privateKey.export({ format: 'jwk' }).d);
});

test('whatever is done, a published key signs, and only a revocation cuts its notice short', async () => {
  const step = fc.oneof(
    fc.record({ wait: fc.constantFrom(1, 13, 24, 800) }),
    fc.record({ revoke: fc.nat(5) }),
    fc.constant({}),
  );
  const property = fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
    const { keyring, time } = await scratchKeyring();
    const revoked = new Set<string>();
    for (const { wait, revoke } of steps) {
      const before = signing(keyring);
      const keys = keyring.list(NONE);
      if (wait) time.now += wait * HOUR;
      else if (revoke === undefined) await keyring.rotate(revoked);
      else {
        const { keyid } = keys[revoke % keys.length];
        await keyring.revoke(keyid);
        revoked.add(keyid);
      }
      const after = keyring.list(NONE).find(({ state }) => state === 'signing');
      expect(published(keyring)).toContain(after.keyid);
      expect(published(keyring).filter((keyid) => revoked.has(keyid))).toEqual([]);
      if (after.keyid !== before && !revoked.has(before))
        expect(time.now - after.createdAt).toBeGreaterThanOrEqual(DAY);
    }
  });
  await fc.assert(property, { seed: 9421, numRuns: 50 });
});

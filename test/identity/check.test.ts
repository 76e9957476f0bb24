import { expect, test } from 'vitest';
import { checkDirectory } from '../../src/identity/check.js';
import { signedDirectory } from '../../src/identity/directory.js';
import { DIRECTORY_TYPE } from '../../src/identity/protocol.js';
import { DAY, HOUR } from '../../src/model/time.js';
import { newKey } from '../support/identity.js';

const NOW = Date.UTC(2027, 2, 1);
const [one, two] = [newKey(), newKey()];

function check({
  keys = [one, two],
  host = 'heron.example',
  signedAt = NOW,
  status = 200,
  headers = {},
  edit = (body) => body,
} = {}) {
  const made = signedDirectory(keys, host, signedAt);
  const reply = { status, headers: { ...made.headers, ...headers }, body: Buffer.from(edit(made.body)) };
  return checkDirectory('heron.example', [one, two], async () => reply, NOW);
}

test('a good directory has no problems', async () => {
  expect(await check()).toEqual({ seen: [one.keyid, two.keyid], problems: [] });
});

test.each([
  [
    'a redirect',
    { status: 301, headers: { location: 'https://www.heron.example/x' } },
    /redirects \(301\) to https:\/\/www/,
  ],
  ['a bot wall', { status: 403 }, /bot challenge/],
  ['a 404', { status: 404 }, /answers 404.*knockfirst serve/],
  ['a web page', { edit: () => '<!doctype html>' }, /not JSON/],
  ['a charset', { headers: { 'content-type': `${DIRECTORY_TYPE}; charset=utf-8` } }, /media type/],
  ['a newline added to the body', { edit: (body) => `${body}\n` }, /Content-Digest does not match/],
  ['an empty digest', { headers: { 'content-digest': '' } }, /Content-Digest is missing/],
  ['only an unknown digest', { headers: { 'content-digest': 'md5=:AAAA:' } }, /Content-Digest does not match/],
  ['dropped proofs', { headers: { signature: undefined, 'signature-input': undefined } }, /has no proof/],
  ["another host's proofs", { host: 'de.heron.example' }, /does not verify for heron.example/],
  ['expired proofs', { signedAt: NOW - 8 * DAY }, /expired at 2027-02-28/],
  ['proofs from the future', { signedAt: NOW + HOUR }, /in the future/],
  ['a private key', { edit: (body) => body.replaceAll('"use"', '"d":"x","use"') }, /private key is published/],
])('with %s no key counts as seen', async (_name, served, problem) => {
  expect(await check(served)).toEqual({ seen: [], problems: expect.arrayContaining([expect.stringMatching(problem)]) });
});

test.each([
  ['a proof about to expire', { signedAt: NOW - 6 * DAY }, /expires at 2027-03-02/],
  ['a key that should be gone', { keys: [one, two, newKey()] }, /revoked, retired or not this bot's/],
  ['compression', { headers: { 'content-encoding': 'gzip' } }, /compressed/],
  ['caching that outlasts the notice', { headers: { 'cache-control': 'public, max-age=172800' } }, /172800 s/],
])('%s is a problem, though the keys are seen', async (_name, served, problem) => {
  const { seen, problems } = await check(served);
  expect(seen).toHaveLength(2);
  expect(problems[0]).toMatch(problem);
});

test('a missing key is named, and the other is seen', async () => {
  expect(await check({ keys: [one] })).toEqual({
    seen: [one.keyid],
    problems: [expect.stringContaining(`${two.keyid} is missing`)],
  });
});

test('a failed fetch is a problem with its cause', async () => {
  const { problems } = await checkDirectory('heron.example', [one], () => Promise.reject(new Error('no route')), NOW);
  expect(problems).toEqual([expect.stringContaining('cannot be fetched: no route')]);
});

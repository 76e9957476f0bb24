import { expect, test } from 'vitest';
import { directoryBody } from '../../src/identity/directory.js';
import { Keyring } from '../../src/identity/keyring.js';
import { DAY, HOUR, SECOND } from '../../src/model/time.js';
import { shop } from '../support/business.js';
import { makeHome } from '../support/home.js';
import { NONE, verifiesElsewhere } from '../support/identity.js';
import { startWeb } from '../support/web.js';

const CACHE_MS = HOUR;

test('under a running batch, no request fails a caching verifier across a rotation, and a revoked key stops at once', async () => {
  const keyidOf = ({ headers }) => headers['signature-input'].match(/keyid="([^"]+)"/)[1];
  const checks = [];
  let phase = 'before';
  let cache = { keys: [], until: 0 };

  /** The strictest kind: it reads the directory again only when its copy expires, never for an unknown key. */
  async function verify(request) {
    if (home.clock() >= cache.until) {
      const { keys } = JSON.parse(directoryBody(new Keyring(home.keysFolder, home.clock).published(NONE)));
      cache = { keys, until: home.clock() + CACHE_MS };
    }
    // The library goes by the machine's clock, which this test's has left behind.
    const config = { notAfter: new Date(home.clock() + SECOND) };
    const message = { method: 'GET', url: `http://${request.headers.host}${request.url}`, headers: request.headers };
    checks.push({
      phase,
      keyid: keyidOf(request),
      ok: await verifiesElsewhere(cache.keys, message, undefined, config),
    });
  }

  // Each happens while the batch waits for a reply, two requests after the one before.
  const events = Object.entries({
    rotated: async () => expect((await home.cli('keys', 'rotate')).code).toBe(0),
    'nearly a day on': () => home.wait(DAY - HOUR / 2),
    'a day on, with the same cached copy': () => home.wait(HOUR / 2),
    'old key revoked': () => home.cli('keys', 'revoke', checks[0].keyid).then(() => home.wait(SECOND)),
    'new key revoked': () => home.cli('keys', 'revoke', checks.at(-1).keyid).then(() => home.wait(SECOND)),
    'cache expired': () => home.wait(CACHE_MS),
  });
  const routes = shop();
  const site = {
    async '*'(request) {
      await verify(request);
      const [name, happen] = (checks.length % 2 === 0 && events.shift()) || [];
      await happen?.();
      phase = name ?? phase;
      return routes[request.url] ?? { status: 404 };
    },
  };
  // One domain, so that its requests come one at a time.
  const hosts = ['a', 'b', 'c'].map((name) => `${name}.larkspur.example`);
  const web = await startWeb(Object.fromEntries(hosts.map((host) => [host, site])));
  const home = await makeHome(web, { policy: { timeoutMs: 100_000 } });
  await home.crawl(hosts.map((host) => web.url(host)));

  const keyids = [...new Set(checks.map(({ keyid }) => keyid))];
  expect([...new Set(checks.map(({ phase, keyid, ok }) => `${phase}: key ${keyids.indexOf(keyid)} ${ok}`))]).toEqual([
    'before: key 0 true',
    'rotated: key 0 true',
    'nearly a day on: key 0 true',
    'a day on, with the same cached copy: key 1 true',
    'old key revoked: key 1 true',
    'new key revoked: key 2 false',
    'cache expired: key 2 true',
  ]);
  expect((await home.records()).map(({ status }) => status)).toEqual(['listed', 'listed', 'listed']);
});

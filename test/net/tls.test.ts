// Real TLS on loopback. The crawler runs as a process of its own, which trusts the test's certificates.
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createSecureServer } from 'node:http2';
import { createServer as createTlsServer } from 'node:https';
import { createSecureContext } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { shop } from '../support/business.js';
import { jsonLines, makeHome, outcomeOf, startCli } from '../support/home.js';
import { scratchFile } from '../support/scratch-folder.js';
import { certificateFor } from '../support/tls.js';
import { startWeb } from '../support/web.js';

const ownAddress = () => `127.${randomInt(1, 255)}.${randomInt(255)}.${randomInt(1, 255)}`;

async function setUp() {
  const past = { notBeforeDate: new Date(Date.now() - 90 * DAY), notAfterDate: new Date(Date.now() - DAY) };
  const certificates = {
    good: await certificateFor(['good.example']),
    expired: await certificateFor(['expired.example', 'plain.expired.example'], past),
    misnamed: await certificateFor(['somebody-else.example']),
    untrusted: await certificateFor(['untrusted.example']),
  };
  const trusted = [certificates.good, certificates.expired, certificates.misnamed].map(({ cert }) => cert).join('\n');
  const seen = new Set();
  const resumed = [];
  function answer(request, response) {
    seen.add(
      `${request.socket.encrypted ? 'https' : 'http'} ${(request.authority ?? request.headers.host).split(':')[0]}`,
    );
    if (request.httpVersionMajor === 1) resumed.push(request.socket.isSessionReused?.());
    const page = shop()[request.url];
    response
      .writeHead(page ? 200 : 404, {
        'content-type': 'text/html',
        ...(request.httpVersionMajor === 1 && { connection: 'close' }),
        ...page?.headers,
      })
      .end(page?.body ?? page);
  }
  const SNICallback = (name, done) => done(null, createSecureContext(certificates[name.split('.').at(-2)]));

  async function listen(protocol, port, address) {
    const create = { http: createServer, https: createTlsServer, h2: createSecureServer }[protocol];
    const server = create({ SNICallback }, answer);
    await once(server.listen(port, address), 'listening');
    onTestFinished(() => {
      server.close();
      server.closeAllConnections?.();
    });
    return server.address().port;
  }
  async function crawl(addresses, urls) {
    const web = await startWeb(Object.fromEntries(Object.entries(addresses).map(([host, dns]) => [host, { dns }])));
    const allow = Object.values(addresses).map((address) => `${address}/32`);
    const home = await makeHome(web, { network: { ...web.network, allow } });
    const env = { NODE_EXTRA_CA_CERTS: scratchFile('ca.pem', trusted) };
    return jsonLines((await startCli(home.folder, ['crawl', ...urls], { env }).done).stdout);
  }
  return { seen, resumed, listen, crawl };
}

test('a good certificate is read through; an expired, misnamed or untrusted one is sent nothing', async () => {
  const { seen, resumed, listen, crawl } = await setUp();
  const port = await listen('https', 0, '127.0.0.1');
  const hosts = ['good', 'expired', 'misnamed', 'untrusted'].map((name) => `${name}.example`);
  const records = await crawl(
    Object.fromEntries(hosts.map((host) => [host, '127.0.0.1'])),
    hosts.map((host) => `https://${host}:${port}/`),
  );
  expect(records.map(outcomeOf)).toEqual(['listed', 'failed/tls', 'failed/tls', 'failed/tls']);
  expect(records[1].evidence.quote).toMatch(/expired/i);
  expect([...seen]).toEqual(['https good.example']);
  expect(resumed).toContain(true);
});

test('a server that speaks only HTTP/2 is visited', async () => {
  const { listen, crawl } = await setUp();
  const port = await listen('h2', 0, '127.0.0.1');
  const records = await crawl({ 'good.example': '127.0.0.1' }, [`https://good.example:${port}/`]);
  expect(records.map(outcomeOf)).toEqual(['listed']);
});

test('https comes first; http only if https takes no connection, or its certificate fails and the row did not say https', async ({
  skip,
}) => {
  const { seen, listen, crawl } = await setUp();
  const [both, plainOnly] = [ownAddress(), ownAddress()];
  await listen('https', 443, both).catch(() => skip('this user may not listen on the default ports'));
  await listen('http', 80, both);
  await listen('http', 80, plainOnly);
  const records = await crawl(
    {
      'good.example': both,
      'expired.example': both,
      'plain.expired.example': both,
      'misnamed.example': both,
      'old.example': plainOnly,
    },
    [
      'http://good.example/',
      'https://expired.example/',
      'http://plain.expired.example/',
      'misnamed.example',
      'https://old.example/',
    ],
  );
  expect(records.map(outcomeOf)).toEqual(['listed', 'failed/tls', 'listed', 'listed', 'listed']);
  expect([...seen].sort()).toEqual([
    'http misnamed.example',
    'http old.example',
    'http plain.expired.example',
    'https good.example',
  ]);
});

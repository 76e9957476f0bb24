// The built `knockfirst console` in a test's home, and a client that knows nothing but its OpenAPI document.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, vi } from 'vitest';
import { shop, termsPage } from './business.js';
import { DENTIST, GRILL, siteOf, VAPE_SHOP } from './businesses.js';

export const BY = { who: 'Sam', why: 'rang them' };
export const until = (check) => vi.waitFor(check, { timeout: 90_000, interval: 50 });

/** A method for each operation. A reply must fit the document; an error is thrown with its `status` and `code`. */
async function clientOf(origin, headers) {
  const document = await (await fetch(`${origin}/v1/openapi.json`, { headers })).json();
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  const unused = new Set();
  const api = {};
  for (const [template, methods] of Object.entries(document.paths))
    for (const [method, { operationId, parameters, requestBody, responses }] of Object.entries(methods)) {
      unused.add(operationId);
      api[operationId] = async (input = {}, file = undefined) => {
        unused.delete(operationId);
        const url = new URL(
          template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(input[name])),
          origin,
        );
        const rest = { ...input };
        for (const { name, in: place } of parameters) {
          if (place === 'query') for (const value of [input[name] ?? []].flat()) url.searchParams.append(name, value);
          delete rest[name];
        }
        const bodySchema = requestBody?.content['application/json']?.schema;
        if (!bodySchema) expect(rest).toEqual({});
        const response = await fetch(url, {
          method: method.toUpperCase(),
          headers,
          body: bodySchema ? JSON.stringify(rest) : file,
        });
        const type = response.headers.get('content-type');
        const { schema } = (responses[response.status] ?? responses.default).content[type];
        if (type !== 'application/json') return Buffer.from(await response.arrayBuffer()).toString();
        const reply = await response.json();
        const expectFit = (value, to) =>
          expect(ajv.validate({ ...to, components: document.components }, value) || ajv.errors, operationId).toBe(true);
        expectFit(reply, schema);
        if (!response.ok) throw { status: response.status, ...reply.error };
        if (bodySchema) expectFit(rest, bodySchema);
        return reply;
      };
    }
  return { api, unused };
}

export async function startConsole(home, ...flags) {
  const running = home.start('console', '--port', '0', ...flags);
  let printed = '';
  running.child.stdout.on('data', (text) => {
    printed += text;
  });
  await until(() => expect(printed).toContain('console-token'));
  const [link] = printed.match(/http:\S+/);
  const { origin } = new URL(link);
  const headers = { authorization: `Bearer ${readFileSync(join(home.keysFolder, 'console-token'), 'utf8').trim()}` };
  const { api, unused } = await clientOf(origin, headers);
  const ended = ({ id }) =>
    until(async () => {
      const batch = await api.getBatch({ id });
      expect(batch.endedAt).not.toBeNull();
      return batch;
    });
  return { ...running, link, origin, headers, api, unused, ended };
}

export const UNCLEAR = 'Reproduction, adaptation, extraction or distribution of the Content is prohibited.';
const unclear = () => shop({ '/terms': termsPage(UNCLEAR) });

/** Two listings, of which one contradicts its row; another business; and two sites held on one clause. */
export const STREET = () => ({
  'willow.example': siteOf(DENTIST),
  'otter.example': siteOf(GRILL),
  'zenith.example': siteOf(VAPE_SHOP),
  'held-a.example': unclear(),
  'held-b.example': unclear(),
});

export const streetFile = (web) =>
  [
    'Id,Website,Country,Business name,Telephone,Notes',
    `w,${web.url('willow.example')},GB,Willow Dental,0113 496 0999,first`,
    `o,${web.url('otter.example')},GB,,,`,
    `z,${web.url('zenith.example')},GB,Fernleaf Florist,0131 496 0100,`,
    `a,${web.url('held-a.example')},GB,,,`,
    `b,${web.url('held-b.example')},GB,,,`,
    'x,,GB,No Website,,',
  ].join('\n');

// The console's screens and the API's calls, over HTTP, for directory.mjs to time on its home.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { consoleServer } from '../../dist/web/console/server.js';

const BY = { who: 'Sam', why: 'rang them' };

/** `id` is a listed row, `name` and `phone` are searched for, and `time(what, work)` runs `work(run)` several times. */
export async function timeConsole(home, { id, name, phone }, time) {
  let shiftMs = 0;
  const { server, tokenFile, close } = consoleServer(
    { ...home, clock: () => home.clock() + shiftMs },
    [],
    console.error,
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const headers = { authorization: `Bearer ${readFileSync(tokenFile, 'utf8').trim()}` };
  async function call(method, path, body) {
    const url = `http://127.0.0.1:${server.address().port}${path}`;
    const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${text}`);
    return text;
  }
  const json = async (...request) => JSON.parse(await call(...request));
  /** Times a change together with what takes it back. */
  const both = (what, change, undo) => time(`${what}, and undo it`, async () => undo(await change()));

  try {
    const { record } = await json('GET', `/v1/records/${id}`);
    const site = new URL(record.url).host;
    const asking = { kind: 'takedown', site: `other.${site}`, email: 'owner@shop.example' };
    const request = await json('POST', '/v1/requests', asking);
    const [text, number] = [name, phone].map(encodeURIComponent);
    for (const path of [
      ...['/', '/?list=all', '/batches', '/sites', `/sites?text=${text}`, `/sites?text=${number}`, '/sites?text=leeds'],
      ...['/sites?outcome=listed&missing=emails&match=phones/contradicted', `/sites/${id}`, '/decide'],
      ...['/decide?kind=contradiction', '/requests', `/requests/${request.id}`, '/metrics', '/v1/status', '/v1/counts'],
      ...['/v1/records?limit=500', `/v1/records/${id}`, `/v1/records/${id}/trail`, '/v1/changes?limit=500'],
      ...[
        `/v1/listing?url=${site}`,
        '/v1/changes/cursor',
        '/v1/held',
        '/v1/questions',
        '/v1/stops',
        `/v1/stops/preview?site=${site}`,
      ],
    ])
      await time(`GET ${path}`, () => call('GET', path));

    const [group] = (await json('GET', '/v1/held')).items;
    const [{ record: asked }] = (await json('GET', '/v1/questions?kinds=contradiction')).items;
    const decision = `/v1/records/${asked.key}/decision`;
    await both(
      'answer a question',
      () => call('POST', decision, { field: 'phones', verdict: 'refuse', ...BY }),
      () => call('DELETE', decision),
    );
    await both(
      `decide a group of ${group.size} held sites`,
      () => call('POST', `/v1/held/${group.id}/decision`, { verdict: 'refuse', ...BY }),
      () => call('POST', `/v1/held/${group.id}/undo`, BY),
    );
    await both(
      'add a row',
      () => json('POST', '/v1/rows', { rows: ['https://new.example/'] }),
      ({ items }) => call('DELETE', `/v1/records/${items[0].key}`),
    );
    await both(
      "pause a site on an owner's request",
      () => json('POST', '/v1/requests', { ...asking, site }),
      ({ id }) => call('POST', `/v1/requests/${id}/decline`, BY),
    );
    await both(
      'stop a site',
      () => call('POST', '/v1/stops', { site }),
      () => call('POST', '/v1/stops/lift', { site, ...BY }),
    );
    shiftMs = 2e9;
    await time('GET / with every site due', () => call('GET', '/'));
  } finally {
    await close();
  }
}

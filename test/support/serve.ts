import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, vi } from 'vitest';

/** Runs `serve` in a home, and asks it things as a proxy in front of it would. */
export async function startServe(home) {
  const { child, done } = home.start('serve', '--port', '0');
  let log = '';
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  await vi.waitFor(() => expect(log).toMatch(/"serving"/), 60_000);
  const port = Number(log.match(/"port":(\d+)/)[1]);

  async function ask(path, { form, headers } = {}) {
    const sending = request({
      host: '127.0.0.1',
      port,
      path,
      agent: false,
      method: form ? 'POST' : 'GET',
      headers: { host: 'bot.example', ...headers },
    });
    const [reply] = await once(
      sending.on('error', () => {}).end(form && String(new URLSearchParams(form))),
      'response',
    );
    return { status: reply.statusCode, headers: reply.headers, body: await text(reply) };
  }

  let senders = 0;
  /** Sends the form, from a new address unless one is given. */
  async function submit(fields, from = `198.51.100.${++senders}`) {
    const form = { kind: 'stop', email: 'owner@shop.example', message: '', ...fields };
    const reply = await ask('/crawler/requests', { form, headers: { 'x-forwarded-for': from } });
    const link = reply.headers.location;
    const page = link && (await ask(link)).body;
    return {
      ...reply,
      link,
      page,
      id: page?.match(/quote <code>(\w{8})/)[1],
      token: page?.match(/knockfirst-\w{32}/)?.[0],
      check: async () => (await ask(link, { form: {} })).body,
    };
  }
  return { child, done, port, ask, submit };
}

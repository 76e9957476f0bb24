// Processes that last while a test moves their clock, and a receiver of their webhooks.
import { createHmac, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { until } from './console.js';
import { startCli } from './home.js';

const SHARED_CLOCK = new URL('shared-clock.mjs', import.meta.url).href;

/** `start` gives a process whose clock `wait` moves, together with the home's. */
export function lasting(home) {
  const file = join(home.folder, 'clock');
  function wait(ms) {
    home.wait(ms);
    writeFileSync(`${file}.new`, String(home.clock() - Date.now()));
    renameSync(`${file}.new`, file);
  }
  function start(...args) {
    wait(0);
    const env = { NODE_OPTIONS: `--import=${SHARED_CLOCK} --expose-gc`, CLOCK_FILE: file };
    const started = { ...startCli(home.folder, args, { env }), output: '' };
    for (const stream of [started.child.stdout, started.child.stderr])
      stream.on('data', (text) => {
        started.output += text;
      });
    return started;
  }
  async function run({ command = 'run', flags = [] } = {}) {
    const started = start(command, '--port', '0', ...flags);
    await until(() => expect(started.output).toContain('console-token'));
    const { origin } = new URL(started.output.match(/http:\S+sign-in/)[0]);
    const call = (path, { token = 'console-token', ...options } = {}) => {
      const authorization = `Bearer ${readFileSync(join(home.keysFolder, token), 'utf8').trim()}`;
      return fetch(origin + path, { ...options, headers: { authorization } });
    };
    async function heap() {
      const from = started.output.length;
      started.child.kill('SIGUSR2');
      return Number(await until(() => started.output.slice(from).match(/heap (\d+)\n/)[1]));
    }
    const end = (signal) => {
      started.child.kill(signal);
      return started.done;
    };
    return Object.assign(started, { origin, call, heap, end, text: async (path) => (await call(path)).text() });
  }
  return { wait, start, run };
}

/** Changes the settings of a home that has been made. Its library handle keeps the old ones. */
export function configure(home, change) {
  const settings = JSON.parse(home.read('knockfirst.config.json'));
  home.write(
    'knockfirst.config.json',
    JSON.stringify({ ...settings, ...change, policy: { ...settings.policy, ...change.policy } }),
  );
}

/**
 * `mood` is `up`, `down` (503), `gone` (the connection is cut), `deaf` (it takes a message, and then cuts the connection)
 * or `moved` (a redirect). Signatures are checked as the specification says, without the product's library.
 */
export async function startReceiver() {
  const key = randomBytes(32);
  const receiver = { mood: 'up', tries: [], taken: [], forged: 0 };
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray().catch(() => [])).toString();
    if (!request.complete) return;
    const { 'webhook-id': id, 'webhook-timestamp': time, 'webhook-signature': signature } = request.headers;
    if (signature !== `v1,${createHmac('sha256', key).update(`${id}.${time}.${body}`).digest('base64')}`)
      receiver.forged++;
    const { mood } = receiver;
    receiver.tries.push({ id, body, path: request.url });
    if (mood === 'up' || mood === 'deaf') receiver.taken.push({ id, ...JSON.parse(body) });
    if (mood === 'gone' || mood === 'deaf') request.socket.destroy();
    else response.writeHead({ up: 204, down: 503, moved: 307 }[mood], { location: '/elsewhere' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(receiver, {
    webhook: { url: `http://127.0.0.1:${server.address().port}/hook`, secret: `whsec_${key.toString('base64')}` },
    of: (wanted) => receiver.taken.filter(({ type }) => type === wanted).flatMap(({ data }) => data),
  });
}

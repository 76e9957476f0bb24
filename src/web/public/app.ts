import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Settings } from '../../config/settings.js';
import { agentCard } from '../../identity/card.js';
import { DIRECTORY_PATH, signedDirectory } from '../../identity/directory.js';
import type { SigningKey } from '../../identity/keyring.js';
import type { OwnerRequest } from '../../model/store/owners.js';
import type { Clock } from '../../model/time.js';
import type { ProofAttempt, Prover, RequestQueue } from '../../owners/requests.js';
import type { Submission } from '../../owners/submission.js';
import { crawlerPage } from './crawler-page.js';
import { formPage, ownPagePage, previewPage } from './form.js';
import { Intake } from './intake.js';
import { noticePage, PAGE_HEADERS, pathsOf } from './layout.js';
import { senderOf } from './senders.js';
import { statusPage } from './status-page.js';

export interface SiteOptions {
  settings: Settings;
  clock: Clock;
  queue: RequestQueue;
  prover: Prover;
  /** The keys to publish now. It throws where there is none: an empty directory makes verifiers drop the keys that they hold. */
  keys(): Promise<SigningKey[]>;
  onRequest(event: 'received' | 'proved', request: OwnerRequest): void;
  onFault(error: unknown): void;
}

type Env = { Bindings: HttpBindings };

/** Room for the longest message in any script, as a browser encodes it. */
const MAX_POST_BYTES = 64 * 1024;
const PRIVATE = { 'cache-control': 'no-store', 'x-robots-tag': 'noindex' };

/** The bot's public site. It never shows a record, a report or another person's request. */
export function createSite({ settings, clock, queue, prover, keys, onRequest, onFault }: SiteOptions): Hono<Env> {
  const { bot, owners } = settings;
  const paths = pathsOf(bot);
  const page = crawlerPage(settings);
  const intake = new Intake(queue, (request) => onRequest('received', request));
  // The page's path is the operator's choice and may hold what a route pattern would misread, so it is renamed first.
  const app = new Hono<Env>({ getPath: ({ url }) => routeOf(new URL(url).pathname, paths) });

  const show = (c: Context, markup: string, status: ContentfulStatusCode = 200, headers = {}): Response =>
    c.html(markup, status, { ...PAGE_HEADERS, ...headers });
  const notice = (c: Context, status: ContentfulStatusCode, title: string, text: string): Response =>
    show(c, noticePage(bot, title, text), status, PRIVATE);
  const ownHost = (c: Context): string | undefined =>
    bot.hosts.find((host) => host === c.req.header('host')?.toLowerCase().replace(/:443$/, ''));
  const writeInstead = `Please write to ${bot.email} instead.`;

  /** The checks under way, by request. A second tap waits for the first, since a browser shows only the second reply. */
  const checks = new Map<string, Promise<ProofAttempt | undefined>>();
  async function lookForProof(id: string): Promise<ProofAttempt | undefined> {
    if (!(await queue.status(await queue.get(id))).proofPlaces) return;
    const attempt = await queue.prove(id, prover);
    if (attempt === 'proved') onRequest('proved', await queue.get(id));
    return attempt;
  }
  function check(id: string): Promise<ProofAttempt | undefined> {
    const running = checks.get(id) ?? lookForProof(id).finally(() => checks.delete(id));
    checks.set(id, running);
    return running;
  }

  app.get('/health', async (c) => c.text(`ok, ${(await keys()).length} published\n`));
  app.get(DIRECTORY_PATH, async (c) => {
    // A proof on a stranger's host would say that our keys speak for it.
    const host = ownHost(c);
    if (!host) return c.notFound();
    const { body, headers } = signedDirectory(await keys(), host, clock());
    return new Response(body, { headers });
  });
  app.get('/card', (c) =>
    ownHost(c) ? c.json(agentCard(settings, `https://${ownHost(c)}${paths.card}`)) : c.notFound(),
  );
  app.get('/page', (c) => show(c, page));
  app.get('/', (c) => c.redirect(paths.page));

  app.post(
    '*',
    async (c, next) =>
      c.req.header('sec-fetch-site') === 'cross-site'
        ? notice(c, 403, 'Not sent from our page', 'Please use the form on this site.')
        : next(),
    bodyLimit({
      maxSize: MAX_POST_BYTES,
      onError: (c) => notice(c, 413, 'That is too long', 'Please shorten your message.'),
    }),
  );
  app.get('/requests', (c) => c.redirect(`${paths.page}#contact`));
  app.post('/requests', async (c) => {
    const form = new URLSearchParams(await c.req.text());
    const field = (name: keyof Submission): string => form.get(name) ?? '';
    const typed = { kind: field('kind'), site: field('site'), email: field('email'), message: field('message') };
    if (form.get('step') === 'edit') return show(c, formPage(settings, typed), 200, PRIVATE);
    const sender = senderOf(c.env.incoming.socket.remoteAddress ?? '', c.req.header('x-forwarded-for'), owners.proxies);
    const result = await intake.submit(sender, typed, form.get('step') === 'preview');
    switch (result.kind) {
      case 'received':
        return c.redirect(`${paths.requests}/${result.secret}`, 303);
      case 'preview':
        return show(c, previewPage(settings, typed, result.scope), 200, PRIVATE);
      case 'many':
        return show(c, ownPagePage(settings, typed, result.scope), 200, PRIVATE);
      case 'fault':
        return show(c, formPage(settings, typed, result.fault), 400, PRIVATE);
      case 'too-many':
        return notice(c, 429, 'Too many requests today', writeInstead);
    }
  });
  app.on(['GET', 'POST'], '/requests/:secret', async (c) => {
    const found = await queue.bySecret(c.req.param('secret'));
    if (!found) return c.notFound();
    const attempt = await (c.req.method === 'POST' ? check(found.id) : checks.get(found.id));
    return show(c, statusPage(settings, await queue.status(await queue.get(found.id)), attempt), 200, PRIVATE);
  });

  app.notFound((c) =>
    notice(c, 404, 'Not found', 'There is no such page. If you followed a status link, check that it is whole.'),
  );
  app.onError((error, c) => {
    onFault(error);
    return notice(c, 503, 'Something went wrong here', writeInstead);
  });
  return app;
}

function routeOf(pathname: string, { page, card, requests }: ReturnType<typeof pathsOf>): string {
  if (pathname.replace(/\/$/, '') === page.replace(/\/$/, '')) return '/page';
  if (pathname === card) return '/card';
  if (pathname === requests || pathname.startsWith(`${requests}/`))
    return `/requests${pathname.slice(requests.length)}`;
  return pathname === '/' || pathname === '/health' || pathname === DIRECTORY_PATH ? pathname : '/unknown';
}

import { type Context, Hono } from 'hono';
import { isWatching } from '../../app/items.js';
import { METRICS_TYPE, metricsOf } from '../../app/metrics.js';
import { status } from '../../app/status.js';
import { API_ADVICE, CONSOLE_ADVICE } from '../api/advice.js';
import type { Services } from '../api/endpoint.js';
import { ApiError, ERROR_STATUSES, problemOf } from '../api/errors.js';
import { createApi } from '../api/index.js';
import { type Access, guard } from './access.js';
import { CONTENT_POLICY, errorPage, layout, type Screen } from './layout.js';
import { batchesScreen, batchScreen } from './screens/batches.js';
import { decideScreen } from './screens/decide.js';
import { overviewScreen } from './screens/overview.js';
import { requestScreen, requestsScreen } from './screens/requests.js';
import { siteScreen } from './screens/site.js';
import { sitesScreen } from './screens/sites.js';
import { uploadScreen } from './screens/upload.js';
import { itemsScreen, sourcesScreen } from './screens/watching.js';

const HEADERS = {
  'content-security-policy': CONTENT_POLICY,
  'cache-control': 'no-store',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-dns-prefetch-control': 'off',
};

const SHARED: Record<string, Screen> = {
  '/': overviewScreen,
  '/decide': decideScreen,
  '/requests': requestsScreen,
  '/requests/:id': requestScreen,
};
const LISTINGS: Record<string, Screen> = {
  '/sites': sitesScreen,
  '/sites/:id': siteScreen,
  '/batches': batchesScreen,
  '/batches/:id': batchScreen,
  '/uploads/:id': uploadScreen,
};
const WATCHING: Record<string, Screen> = { '/items': itemsScreen, '/sources': sourcesScreen };

/** The operator's console and the API. Screens only read; their script makes every change through the API. */
export function createConsole(services: Services, access: Access, onFault: (error: unknown) => void): Hono {
  const { home } = services;
  const app = new Hono();
  app.use((context, next) => {
    for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
    return next();
  });
  app.use(guard(access));
  app.route('/v1', createApi(services));
  app.get('/metrics', async (context) =>
    context.body(metricsOf(await status(home)), 200, { 'content-type': METRICS_TYPE }),
  );
  for (const [path, screen] of Object.entries({ ...SHARED, ...(isWatching(home) ? WATCHING : LISTINGS) }))
    app.get(path, async (context) => {
      const { req } = context;
      const query = Object.fromEntries(Object.entries(req.query()).filter(([, value]) => value));
      const now = await status(home);
      const view = await screen({ ...services, status: now, query, id: req.param('id') ?? '' });
      return context.html(layout(view, now, req.path));
    });

  function refuse(error: unknown, context: Context): Response {
    // A script sends a token, and the console's pages a cookie.
    const problem = problemOf(error, context.req.header('authorization') ? API_ADVICE : CONSOLE_ADVICE);
    const code = ERROR_STATUSES[problem.code];
    if (code >= 500) onFault(error);
    if (code === 401) context.header('www-authenticate', 'Bearer');
    return /^\/(v1|metrics)(\/|$)/.test(context.req.path)
      ? context.json({ error: problem }, code)
      : (context.html(errorPage(problem), code) as Response);
  }
  app.notFound((context) =>
    refuse(new ApiError('not-found', `there is no ${context.req.method} at this address.`), context),
  );
  app.onError(refuse);
  return app;
}

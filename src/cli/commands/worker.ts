import type { Command } from 'commander';
import { type OpenHome, withHome } from '../../app/home.js';
import { createLog } from '../../app/log.js';
import { metricsOf } from '../../app/metrics.js';
import { status as homeStatus } from '../../app/status.js';
import { wire } from '../../app/wiring.js';
import { JobRunner, queuePendingLinks, TASK_NAMES } from '../../jobs/worker.js';
import { KnockfirstError } from '../../model/errors.js';
import type { Job, JobEnd } from '../../model/store/queue.js';
import type { Turns } from '../../model/store/turns.js';
import { SECOND } from '../../model/time.js';
import { wholeNumberUpTo } from '../flags.js';
import { examples } from '../help.js';
import { interruption } from '../interrupt.js';
import { WorkerStatus } from '../worker-status.js';

interface Flags {
  port?: number;
  host: string;
  drain: number;
}

export function define(command: Command): void {
  command
    .option('--port <port>', 'serve /health and /metrics on this port', wholeNumberUpTo(65_535))
    .option('--host <host>', 'the address to serve them on', '127.0.0.1')
    .option(
      '--drain <seconds>',
      'after SIGTERM, how long running jobs may take before they go back to the queue',
      wholeNumberUpTo(3600),
      90,
    )
    .addHelpText('after', examples('worker --port 9464'))
    .action((flags: Flags) => withHome((home) => work(home, flags)));
}

async function work(home: OpenHome, { port, host, drain }: Flags): Promise<void> {
  const { settings, store } = home;
  const { policy } = settings;
  if (!settings.database)
    throw new KnockfirstError(
      'settings',
      'a worker needs PostgreSQL: set "database" or DATABASE_URL. On the embedded store, "crawl" does the work itself.',
    );
  const signal = interruption();
  const log = createLog();
  const status = new WorkerStatus(
    () => runner.running,
    async () => metricsOf(await homeStatus(home)),
  );
  const counted = { ...home, store: { ...store, turns: countingRequests(store.turns, status) } };
  const { context, queue, close } = await wire(counted, (url, err) =>
    log.error({ url, err }, 'a fault in knockfirst cost this site'),
  );
  // The command that queued a job has counted it against the limit on an unpublished key.
  const runner = new JobRunner({ ...context, allowance: { admit: async () => {} } });

  async function handle(job: Job, ending: AbortSignal): Promise<JobEnd> {
    const end = await runner.handle(job, ending);
    const result = 'result' in end ? (end.result as { status?: string } | null) : { status: 'postponed' };
    status.count('knockfirst_jobs_total', { task: job.task, outcome: result?.status ?? 'done' });
    if ('result' in end && result) log.info(result, `${job.task} done`);
    return end;
  }
  function onBeat(err: unknown): void {
    if (status.hasDatabase && err) log.error({ err }, 'the database does not answer; nothing is sent until it does');
    if (!status.hasDatabase && !err) log.info('taking jobs');
    status.hasDatabase = !err;
  }
  signal.addEventListener('abort', () => {
    status.isDraining = true;
    log.info({ running: runner.running }, 'draining');
  });

  let server: Awaited<ReturnType<WorkerStatus['listen']>> | undefined;
  try {
    if (!queue) return;
    if (port !== undefined) server = await status.listen(port, host);
    if (server) log.info({ address: server.address() }, 'serving /health and /metrics');
    const { workOn } = await import('../../store/work/queue-worker.js');
    const lease = { leaseMs: policy.timeoutMs + policy.paceMs, drainMs: drain * SECOND };
    const onFault = (err: unknown): void => log.warn({ err }, 'the queue reported a fault');
    await Promise.all([
      workOn(queue, store.group, {
        tasks: TASK_NAMES,
        handle,
        concurrency: policy.sitesInFlight,
        ...lease,
        signal,
        onBeat,
        onFault,
      }),
      queuePendingLinks(context, queue, signal),
    ]);
  } finally {
    server?.close().closeAllConnections();
    await close();
  }
}

function countingRequests(turns: Turns, status: WorkerStatus): Turns {
  return {
    ...turns,
    async release(report) {
      await turns.release(report);
      const code = report.sent?.status;
      if (report.sent)
        status.count('knockfirst_requests_total', { status: code ? `${Math.floor(code / 100)}xx` : 'none' });
    },
  };
}

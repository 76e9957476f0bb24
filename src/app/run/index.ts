// What `knockfirst run` keeps doing.
import { setMaxListeners } from 'node:events';
import type { JobContext } from '../../jobs/context.js';
import { FallingDue } from '../../jobs/falling-due.js';
import { checkPendingLinks } from '../../jobs/link-jobs.js';
import type { Alert } from '../../model/alert.js';
import type { OwnerRequest } from '../../model/store/owners.js';
import { HOUR, MINUTE, SECOND } from '../../model/time.js';
import { tidy } from '../../store/upkeep/tidy.js';
import { recordFault } from '../alerts.js';
import { BatchRuns } from '../batch-runs.js';
import type { OpenHome } from '../home.js';
import { tellOfRequest } from '../notify.js';
import { reschedule } from '../reschedule.js';
import { status } from '../status.js';
import { wire } from '../wiring.js';
import { keepBackedUp } from './backups.js';
import { continueBatch, leftToBatches } from './batches.js';
import { lookForProofs } from './proofs.js';
import { type Running, repeat, type Task } from './tasks.js';
import { postNews } from './webhook.js';

/** Enough for any outage of a receiver, and a bound on the list. */
const MAX_UNSENT_ALERTS = 200;

export interface RunOptions extends Pick<Running, 'log' | 'signal'> {
  /** Writes a backup to a new folder. Copying a large store must not hold up this process's thread. */
  writeBackup(folder: string, signal: AbortSignal): Promise<void>;
}

/** Does whatever falls due in a home, until the signal. Any number of processes may do so at once. */
export async function keepRunning(home: OpenHome, { log, signal, writeBackup }: RunOptions): Promise<void> {
  const { settings } = home;
  const { webhook, backups } = settings;
  const tickMs = Math.min(SECOND, Math.max(50, settings.policy.paceMs));
  const running: Running = { home, log, tickMs, signal };
  // Every site in flight listens to it, which Node would otherwise warn of as a leak.
  setMaxListeners(0, signal);
  const onFault = (url: string, err: unknown): void => log.error({ url, err }, 'a fault in knockfirst cost this site');
  const onProved = (request: OwnerRequest): void => tellOfRequest(settings, log, 'proved', request);
  await reschedule(home, { always: true });
  const wiring = settings.profile === 'listings' ? await wire(home, onFault) : null;
  const batches = new BatchRuns(home, onFault);
  const tasks: (Task | undefined | '')[] = [
    ...(wiring ? listingTasks(wiring.context, batches, running) : [watchingTask(onFault, running)]),
    { name: 'alerts', everyMs: 10 * tickMs, longestRetryMs: MINUTE, work: () => raiseAlerts(running) },
    { name: "owners' proofs", everyMs: 10 * tickMs, work: () => lookForProofs(home, onProved, signal) },
    webhook && { name: 'webhook', part: 'webhook', everyMs: tickMs, work: () => postNews(home, webhook, signal) },
    backups && {
      ...{ name: 'backup', part: 'backup', everyMs: MINUTE, longestRetryMs: HOUR },
      work: () => keepBackedUp(home, backups, writeBackup, signal),
    },
  ];
  log.info('running');
  await Promise.all(tasks.map((task) => task && repeat(task, running)));
  await batches.close();
  await wiring?.close();
}

function listingTasks(context: JobContext, batches: BatchRuns, { home, log, tickMs, signal }: Running): Task[] {
  const { store, settings, clock } = home;
  const due = new FallingDue(context, () => leftToBatches(home), tickMs, signal);
  async function visit(): Promise<void> {
    let cleared: Promise<void> | undefined;
    await due.visit((result) => {
      if (result.reused) return;
      log.info(result, 'site done');
      // The visits may go on for hours, and the alert should not outlast its cause.
      cleared ??= recordFault(home, 'visits', null).catch(() => {});
    });
    await cleared;
  }
  async function checkLinks(): Promise<void> {
    await context.halt.check();
    // On PostgreSQL the workers look for pending links themselves.
    if (!context.queue) await checkPendingLinks(context, { isOpen: () => false, onLeft() {}, signal });
  }
  let owesScrub = false;
  async function deleteExpired(): Promise<void> {
    if (await tidy(store.database, clock(), settings.policy.logDays)) owesScrub = true;
    if (owesScrub) await store.database.scrub();
    owesScrub = false;
  }
  return [
    { name: 'visits', part: 'visits', everyMs: tickMs, work: visit },
    { name: 'batches', everyMs: 5 * tickMs, work: () => continueBatch(home, batches, signal) },
    { name: 'booking links', everyMs: tickMs, work: checkLinks },
    { name: 'due booking links', everyMs: 10 * MINUTE, work: () => store.sites.queueDueLinks(clock()) },
    { name: 'deleting what has expired', everyMs: HOUR, work: deleteExpired },
  ];
}

function watchingTask(onFault: JobContext['onFault'], { home, log, signal }: Running): Task {
  async function work(): Promise<void> {
    const { runWatch } = await import('../watch.js');
    await recordFault(home, 'visits', null);
    await runWatch(home, null, {
      ...{ once: false, signal, onFault, onOptedOut() {} },
      onResult: (result) => log.info(result, 'source done'),
      onStalled() {},
    });
  }
  return { name: 'watching', part: 'visits', everyMs: MINUTE, longestRetryMs: HOUR, work };
}

/** A new overdue request or key warning is a new alert. A fault that only changes its words is the same one. */
const nameOf = ({ reason, message }: Alert): string => (reason === 'overdue' || reason === 'keys' ? message : reason);

/** Shows that this process is alive. Logs each alert that is new, and keeps it for the webhook. */
async function raiseAlerts({ home, log }: Running): Promise<void> {
  const { state } = home.store;
  const last = await state.read('lastRun');
  if (last?.command !== 'run' || Math.abs(home.clock() - last.at) >= MINUTE)
    await state.update('lastRun', () => ({ at: home.clock(), command: 'run' }));
  const { alerts, at } = await status(home);
  const standing = alerts.map(nameOf);
  if (String(standing) === String((await state.read('alerts'))?.standing ?? [])) return;
  await state.update('alerts', (before) => {
    const raised = alerts.filter((alert) => !before?.standing.includes(nameOf(alert)));
    for (const { reason, message } of raised) log.warn({ alert: reason }, message);
    const toSend = raised.filter(({ reason }) => home.settings.webhook && reason !== 'webhook');
    const unsent = [...(before?.unsent ?? []), ...toSend.map((alert) => ({ ...alert, at }))];
    return { standing, unsent: unsent.slice(-MAX_UNSENT_ALERTS) };
  });
}

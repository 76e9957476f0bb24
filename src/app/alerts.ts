import type { Summariser } from '../model/ai-text.js';
import { type Alert, type AlertReason, BLOCKED_MESSAGE } from '../model/alert.js';
import type { Fallible } from '../model/store/state.js';
import { DAY, HOUR, MINUTE } from '../model/time.js';
import { figuresIn } from '../store/upkeep/figures.js';
import type { OpenHome } from './home.js';
import type { HomeStatus } from './status.js';

/** `run` shows that it is alive every minute. */
const SILENT_RUN_MS = 5 * MINUTE;

/** Keeps why a part of the home's work failed, for every process to show, or with `null` that it works. */
export async function recordFault({ store: { state } }: OpenHome, part: Fallible, fault: string | null): Promise<void> {
  if (((await state.read('faults'))?.[part] ?? null) !== fault)
    await state.update('faults', (faults) => ({ ...faults, [part]: fault ?? undefined }));
}

/** The same summariser, whose outages are alerts in whichever process they happen. */
export function withAlert(home: OpenHome, summariser: Summariser): Summariser {
  return async (...request) => {
    const reply = await summariser(...request);
    await recordFault(home, 'summariser', 'fault' in reply && reply.isPassing ? reply.fault : null);
    return reply;
  };
}

/** Lets visits start again after sites' blocks have halted them. The blocks themselves stay. */
export async function resume({ store: { state } }: OpenHome): Promise<{ wasHalted: boolean }> {
  const wasHalted = Boolean((await state.read('revisits'))?.haltedAt);
  if (wasHalted) await state.update('revisits', () => ({ blocks: [], haltedAt: null }));
  return { wasHalted };
}

/** What needs a person, the most pressing first. */
export async function alertsOf(home: OpenHome, status: Omit<HomeStatus, 'alerts'>): Promise<Alert[]> {
  const { store, settings } = home;
  const { overdue, firstDueAt } = status.requests;
  const isHalted = Boolean((await store.state.read('revisits'))?.haltedAt);
  const faults = (await store.state.read('faults')) ?? {};
  const said = (what: string, fault: string | undefined, next = ''): string | undefined =>
    fault && `${what}: ${fault.replace(/\.$/, '')}.${next}`;
  const messages: [AlertReason, unknown][] = [
    ['blocked', isHalted && BLOCKED_MESSAGE],
    [
      'overdue',
      overdue &&
        `${overdue === 1 ? "A site owner's request is" : `${overdue} site owners' requests are`} overdue, since ${firstDueAt?.slice(0, 10)}. Run "knockfirst requests".`,
    ],
    ...status.keys.warnings.map((warning): [AlertReason, string] => ['keys', warning]),
    [
      'stalled',
      !isHalted && status.due && (said('Visits have stopped', faults.visits) ?? (await neglectOf(home, status))),
    ],
    ['backup', settings.backups && said('The last backup failed', faults.backup)],
    [
      'summariser',
      settings.summariser && said('The summariser is down', faults.summariser, ' Run "knockfirst doctor".'),
    ],
    [
      'webhook',
      settings.webhook && said('The webhook takes no message', faults.webhook, ' All are kept until it does.'),
    ],
  ];
  return messages.flatMap(([reason, message]) => (typeof message === 'string' ? { reason, message } : []));
}

/** Says so if work has long been due, and no process is doing it. Listings with no `run` may be refreshed only daily. */
async function neglectOf(
  home: OpenHome,
  { running, queue, sources }: Omit<HomeStatus, 'alerts'>,
): Promise<string | null> {
  const now = home.clock();
  const last = await home.store.state.read('lastRun');
  const hasRun = last?.command === 'run';
  const isAlive = hasRun && last.at + SILENT_RUN_MS > now;
  if (running || (isAlive && queue?.workers !== 0)) return null;
  if (!(await wasDueAt(home, now - (hasRun || sources ? HOUR : DAY + HOUR), Boolean(sources)))) return null;
  return `Work is overdue, and nothing is doing it. Start "knockfirst ${isAlive ? 'worker' : 'run'}".`;
}

async function wasDueAt({ store }: OpenHome, time: number, isWatching: boolean): Promise<boolean> {
  if (isWatching) return (await figuresIn(store.database, time)).sourcesDue > 0;
  for await (const _ of store.sites.dueUnattended(time)) return true;
  return false;
}

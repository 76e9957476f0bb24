// A home's status in Prometheus's text format. Names and labels are our own words, never a site's.
import { ALERT_REASONS } from '../model/alert.js';
import { SECOND } from '../model/time.js';
import type { HomeStatus } from './status.js';

export const METRICS_TYPE = 'text/plain; version=0.0.4';

/** One metric. Each sample is its labels, as `{status="held"}` or empty, and its value. */
export function metric(name: string, type: 'gauge' | 'counter', help: string, samples: [string, number][]): string {
  const lines = samples.map(([labels, value]) => `${name}${labels} ${value}\n`);
  return `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n${lines.join('')}`;
}

export function metricsOf(status: HomeStatus): string {
  const { requests, queue, keys } = status;
  const by = (label: string, counts: Record<string, number> | null): [string, number][] =>
    Object.entries(counts ?? {}).map(([value, count]) => [`{${label}="${value}"}`, count]);
  const one = (value: number | undefined): [string, number][] => (value === undefined ? [] : [['', value]]);
  const time = (iso: string | null): [string, number][] => one(iso ? Date.parse(iso) / SECOND : undefined);
  const alerts = ALERT_REASONS.map((reason) => [
    reason,
    status.alerts.filter((alert) => alert.reason === reason).length,
  ]);
  const outcomes = Object.entries(status.outcomes).map(([outcome, count]): [string, number] => {
    const [name, reason = ''] = outcome.split('/');
    return [`{status="${name}",reason="${reason}"}`, count ?? 0];
  });
  const gauges: [name: string, help: string, samples: [string, number][]][] = [
    ['alerts', 'Matters that need a person now, by reason.', by('reason', Object.fromEntries(alerts))],
    ['last_run_timestamp_seconds', 'When run or refresh last looked for due work.', time(status.lastRunAt)],
    ['records', 'Stored records, by status.', by('status', status.records)],
    ['outcomes', 'Stored records, by status and reason.', outcomes],
    ['questions', 'Records with an open question, by its kind.', by('kind', status.questions)],
    ['sources', 'Watched sources, by state.', by('state', status.sources)],
    ['items', 'Watched items, by decision.', by('verdict', status.items)],
    ['visits_running', 'Sites or sources being visited, by any process.', one(status.running)],
    ['visits_due', 'Sites or sources that wait for a visit.', one(status.due)],
    ['held', 'Records or sources held for a person.', one(status.held)],
    ['links_to_check', 'Booking links that wait for a check.', one(status.linksToCheck)],
    ['queue_depth', 'Jobs in the shared queue, the running ones included.', one(queue?.depth)],
    ['workers', 'Workers whose heartbeat is recent.', one(queue?.workers)],
    ['owner_requests_open', "Owners' requests that wait for an answer.", one(requests.open)],
    ['owner_requests_overdue', "Owners' requests past their due date.", one(requests.overdue)],
    ['key_warnings', 'Matters about keys and proofs that need attention now.', one(keys.warnings.length)],
    ['key_rotation_timestamp_seconds', 'When the newest key is a year old.', time(keys.rotateBy)],
    ['proofs_expiry_timestamp_seconds', 'When the statically published proofs expire.', time(keys.proofsExpireAt)],
  ];
  return gauges
    .filter(([, , samples]) => samples.length)
    .map(([name, help, samples]) => metric(`knockfirst_${name}`, 'gauge', help, samples))
    .join('');
}

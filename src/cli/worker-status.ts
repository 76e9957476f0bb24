import { createServer, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { METRICS_TYPE, metric } from '../app/metrics.js';
import { SECOND } from '../model/time.js';
import { listen } from './listen.js';

const COUNTERS = {
  knockfirst_jobs_total: 'Jobs that ended, by task and outcome.',
  knockfirst_requests_total: 'Requests sent, by the class of their status.',
};

const STORE_WAIT_MS = 2 * SECOND;

/** What a worker tells a health check and Prometheus about itself and its home. */
export class WorkerStatus {
  /** Whether the last heartbeat reached the database. */
  hasDatabase = false;
  isDraining = false;
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly jobsRunning: () => number,
    private readonly homeMetrics: () => Promise<string>,
  ) {}

  /** Labels are our own words, never a site's. */
  count(name: keyof typeof COUNTERS, labels: Record<string, string>): void {
    const series = `${name}{${Object.entries(labels)
      .map(([label, value]) => `${label}="${value}"`)
      .join(',')}}`;
    this.counts.set(series, (this.counts.get(series) ?? 0) + 1);
  }

  async listen(port: number, host: string): Promise<Server> {
    const server = createServer(async ({ url }, response) => {
      const health = this.isDraining ? 'draining' : this.hasDatabase ? 'ok' : 'no database';
      if (url === '/metrics')
        response.writeHead(200, { 'content-type': METRICS_TYPE }).end(this.metrics() + (await this.storeMetrics()));
      else if (url === '/health')
        response.writeHead(health === 'ok' ? 200 : 503, { 'content-type': 'text/plain' }).end(`${health}\n`);
      else response.writeHead(404).end();
    });
    await listen(server, port, host);
    return server;
  }

  /** The worker's own figures matter most while the database is down, so they do not wait for it. */
  private async storeMetrics(): Promise<string> {
    if (!this.hasDatabase) return '';
    return Promise.race([this.homeMetrics().catch(() => ''), sleep(STORE_WAIT_MS, '', { ref: false })]);
  }

  private metrics(): string {
    const { user, system } = process.cpuUsage();
    const samplesOf = (name: string): [string, number][] =>
      [...this.counts].flatMap(([series, count]) =>
        series.startsWith(`${name}{`) ? [[series.slice(name.length), count]] : [],
      );
    return [
      ...Object.entries(COUNTERS).map(([name, help]) => metric(name, 'counter', help, samplesOf(name))),
      metric('knockfirst_jobs_running', 'gauge', 'Jobs under way.', [['', this.jobsRunning()]]),
      metric('knockfirst_database_up', 'gauge', 'Whether the last heartbeat reached the database.', [
        ['', Number(this.hasDatabase)],
      ]),
      metric('process_cpu_seconds_total', 'counter', 'User and system CPU time.', [['', (user + system) / 1e6]]),
      metric('process_resident_memory_bytes', 'gauge', 'Resident memory.', [['', process.memoryUsage.rss()]]),
    ].join('');
  }
}

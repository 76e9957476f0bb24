import { createServer, type Server } from 'node:http';
import { listen } from './listen.js';

const COUNTERS = {
  knockfirst_jobs_total: 'Jobs that ended, by task and outcome.',
  knockfirst_requests_total: 'Requests sent, by the class of their status.',
};

/** What a worker tells a health check and Prometheus about itself. */
export class WorkerStatus {
  /** Whether the last heartbeat reached the database. */
  hasDatabase = false;
  isDraining = false;
  private readonly counts = new Map<string, number>();

  constructor(private readonly jobsRunning: () => number) {}

  /** Labels are our own words, never a site's. */
  count(name: keyof typeof COUNTERS, labels: Record<string, string>): void {
    const series = `${name}{${Object.entries(labels)
      .map(([label, value]) => `${label}="${value}"`)
      .join(',')}}`;
    this.counts.set(series, (this.counts.get(series) ?? 0) + 1);
  }

  async listen(port: number, host: string): Promise<Server> {
    const server = createServer(({ url }, response) => {
      const health = this.isDraining ? 'draining' : this.hasDatabase ? 'ok' : 'no database';
      if (url === '/metrics')
        response.writeHead(200, { 'content-type': 'text/plain; version=0.0.4' }).end(this.metrics());
      else if (url === '/health')
        response.writeHead(health === 'ok' ? 200 : 503, { 'content-type': 'text/plain' }).end(`${health}\n`);
      else response.writeHead(404).end();
    });
    await listen(server, port, host);
    return server;
  }

  private metrics(): string {
    const { user, system } = process.cpuUsage();
    const family = (name: string, type: string, help: string, samples: string[]): string[] => [
      `# HELP ${name} ${help}`,
      `# TYPE ${name} ${type}`,
      ...samples,
    ];
    const single = (name: string, type: string, help: string, value: number): string[] =>
      family(name, type, help, [`${name} ${value}`]);
    const samplesOf = (name: string): string[] =>
      [...this.counts].filter(([series]) => series.startsWith(`${name}{`)).map((sample) => sample.join(' '));
    return [
      ...Object.entries(COUNTERS).flatMap(([name, help]) => family(name, 'counter', help, samplesOf(name))),
      ...single('knockfirst_jobs_running', 'gauge', 'Jobs under way.', this.jobsRunning()),
      ...single(
        'knockfirst_database_up',
        'gauge',
        'Whether the last heartbeat reached the database.',
        Number(this.hasDatabase),
      ),
      ...single('process_cpu_seconds_total', 'counter', 'User and system CPU time.', (user + system) / 1e6),
      ...single('process_resident_memory_bytes', 'gauge', 'Resident memory.', process.memoryUsage.rss()),
      '',
    ].join('\n');
  }
}

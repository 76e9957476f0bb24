import { evidenceOf, isRefusal, type Refusal, refusal } from '../model/outcome.js';
import { refusalOfRestriction } from '../model/restriction.js';
import type { Notes } from '../model/store/notes.js';
import { robotsRefusal } from '../rules/robots/robots.js';
import { type GateRefusal, type GateRequest, MAX_WAIT_MS, type Reply, type RequestOptions } from './request.js';
import type { Destination } from './resolver.js';
import { type OriginRules, RobotsSource } from './robots-source.js';
import { type GateOptions, Sender } from './sender.js';

/**
 * Every outward request passes here, in this order: robots.txt, the address, the stop list and the pace, the
 * signature, the wire, the log. A redirect is given back to the caller, whose next request passes all of it again.
 */
export class Gate {
  private readonly sender: Sender;
  private readonly robots: RobotsSource;

  constructor(private readonly options: GateOptions & { notes: Notes }) {
    const { settings, notes, clock } = options;
    this.sender = new Sender(options);
    this.robots = new RobotsSource({
      agent: settings.bot.name,
      profile: settings.profile,
      intervalMs: settings.policy.robotsIntervalMs,
      notes,
      clock,
      send: (request) => this.sender.send(request),
      sendUnder: (rules, request) => this.sendUnder(rules, request),
    });
  }

  async get(request: GateRequest): Promise<Reply | GateRefusal> {
    const rules = await this.rulesOf(request.url.origin, request);
    return isRefusal(rules) ? rules : this.sendUnder(rules, request);
  }

  /** An origin's robots.txt, read now if it has not been within the profile's interval. */
  rulesOf(origin: string, options: RequestOptions): Promise<OriginRules | GateRefusal> {
    return this.robots.of(origin, options);
  }

  /** Where requests for this URL would go, without sending one. */
  async destinationOf(url: URL): Promise<Destination | Refusal> {
    const destinations = await this.sender.resolve(url);
    return isRefusal(destinations) ? destinations : destinations[0];
  }

  textsOf(name: string): Promise<string[]> {
    return this.sender.resolver.textsOf(name);
  }

  /** What the stop list says about a URL. Each request is held against it in any case. */
  async restrictionOn(url: URL): Promise<Refusal | null> {
    const restriction = await this.options.turns.restrictionOn(url);
    return restriction && refusalOfRestriction(restriction);
  }

  close(): void {
    this.sender.close();
  }

  private async sendUnder({ robots }: OriginRules, request: GateRequest): Promise<Reply | GateRefusal> {
    const barred = robotsRefusal(robots, request.url);
    if (barred) return refusal('stopped', 'robots', barred);
    const { crawlDelay } = robots;
    const gapMs = request.gapMs ?? 0;
    if (crawlDelay && crawlDelay.ms > Math.max(MAX_WAIT_MS, gapMs))
      return refusal('held', 'pace', evidenceOf(robots.url, crawlDelay.line));
    return this.sender.send({ ...request, gapMs: Math.max(gapMs, crawlDelay?.ms ?? 0) });
  }
}

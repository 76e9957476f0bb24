import { type Refusal, unavailable } from '../model/outcome.js';
import { DAY } from '../model/time.js';
import type { PageMemo, RouteStep, VisitMemory } from './page-memo.js';

/** A page that has been down or half drawn for this long is not coming back, and its old facts are let go. */
const MAX_OUTAGE_MS = 90 * DAY;

/** What the last visit read, and what a fault in this one must not lose of it. */
export class LastVisit {
  constructor(
    private readonly memory: VisitMemory | null,
    /** Facts that another release read, or that were read for another country, are read again. */
    readonly isReusable: boolean,
    private readonly now: number,
  ) {}

  get chain(): VisitMemory['chain'] {
    return this.memory?.chain;
  }

  /** The copy that stands for a page while it is unchanged. */
  copyOf(asked: string): PageMemo | undefined {
    return this.isReusable ? this.find(asked) : undefined;
  }

  /** The route of the last visit, if it began with this very page. */
  routeFrom(start: PageMemo): RouteStep[] | undefined {
    return this.isSame(start.asked, start) ? this.memory?.route : undefined;
  }

  /** Whether a page gives what it gave last time. No `memo` is a page that gives nothing. */
  isSame(asked: string, memo: PageMemo | undefined): boolean {
    const copy = this.copyOf(asked);
    return memo ? memo.facts === copy?.facts && JSON.stringify(memo.signals) === JSON.stringify(copy.signals) : !copy;
  }

  /** Whether the listing has facts from this page that an outage of it would lose. */
  reliesOn(asked: string): boolean {
    const memo = this.find(asked);
    return memo !== undefined && Date.parse(memo.readAt) + MAX_OUTAGE_MS > this.now;
  }

  /** A refusal, where a render lacked something that it had last time. */
  lossIn({ asked, down = [] }: PageMemo): Refusal | null {
    const lost = this.reliesOn(asked) ? down.find((url) => !this.find(asked)?.down?.includes(url)) : undefined;
    return lost === undefined ? null : halfDrawn(asked, lost);
  }

  private find(asked: string): PageMemo | undefined {
    return this.memory?.pages.find((memo) => memo.asked === asked);
  }
}

export function halfDrawn(url: string, down: string): Refusal {
  return unavailable(url, `the page did not load whole: ${down} is down`);
}

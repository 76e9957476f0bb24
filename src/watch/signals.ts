import { joinedSignals, type PageSignals, signalsOf } from '../analyse/signals.js';
import type { Reply } from '../net/request.js';
import type { Page } from '../page/page.js';

/** What a reply says about its own use, on top of what an `earlier` copy of it said. */
export function signalsIn(reply: Reply, page: Page | null, agent: string, earlier?: PageSignals): PageSignals {
  return structuredClone(joinedSignals(earlier ?? { statements: [], licences: [] }, signalsOf(reply, page, agent)));
}

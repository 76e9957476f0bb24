import { isRefusal, type Refusal } from '../../model/outcome.js';
import { type Document, pageOf } from '../document.js';
import { leadsOnByScript, refreshTargetOf } from '../onward.js';
import { type PageSignals, signalsOf } from '../signals.js';

export interface LinkEnd {
  signals: PageSignals;
  refresh: string | null;
  leadsOnByScript: boolean;
}

/** What the page at a link refuses, and whether it leads on. None of its text is taken. */
export function analyseLinkEnd(document: Document, { agent }: { agent: string }): LinkEnd | Refusal {
  const page = pageOf(document);
  if (isRefusal(page)) return page;
  return {
    signals: signalsOf(document, page, agent),
    refresh: refreshTargetOf(document, page),
    leadsOnByScript: leadsOnByScript(page),
  };
}

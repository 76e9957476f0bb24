import { collapse } from '../../page/page.js';
import type { Clause } from './passages.js';

const MAX_QUOTE_CHARS = 500;
const MAX_LEAD_IN_CHARS = 160;
const MAX_CONTEXT_CHARS = 300;
/** A sentence as short as "Please don't." says nothing without the one before it. */
const MAX_BARE_CHARS = 25;
const GAP = ' … ';

/** A clause after its lead-in. A long one is cut to the words around `place`, which runs from 0 (its start) to 1. */
export function quoteOf({ verbatim, leadIn, role }: Clause, place: number): string {
  const needsLead = leadIn && (role === 'item' || verbatim.length <= MAX_BARE_CHARS);
  const lead = needsLead ? excerpt(collapse(leadIn), 1, MAX_LEAD_IN_CHARS) + GAP : '';
  // A slice would keep the whole document alive.
  return structuredClone(lead + excerpt(collapse(verbatim), place, MAX_QUOTE_CHARS - lead.length));
}

/** The sentences on either side of a clause, for the person who must decide on it. */
export function contextOf(clauses: readonly Clause[], index: number): { before: string; after: string } {
  return structuredClone({
    before: excerpt(collapse(clauses[index - 1]?.verbatim ?? ''), 1, MAX_CONTEXT_CHARS),
    after: excerpt(collapse(clauses[index + 1]?.verbatim ?? ''), 0, MAX_CONTEXT_CHARS),
  });
}

function excerpt(text: string, place: number, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const room = maxChars - 2;
  const start = Math.round(Math.min(Math.max(0, text.length * place - room / 2), text.length - room));
  const end = start + room;
  let cut = text.slice(start, end);
  if (start > 0) cut = `…${cut.slice(cut.indexOf(' ') + 1)}`;
  if (end < text.length) cut = `${cut.includes(' ') ? cut.slice(0, cut.lastIndexOf(' ')) : cut}…`;
  return cut;
}

import { piecesOf } from './pieces.js';

const MAX_HEADING_PIECES = 10;
/** A long lead-in keeps its start, which has its subject, and its end, which the item carries on. */
const LEAD_IN_START_PIECES = 14;
const LEAD_IN_END_PIECES = 18;

/** A sentence or list item, with what it must be read under. Either of those may be empty. */
export interface Passage {
  text: string;
  leadIn: string;
  heading: string;
}

/** The pieces of the heading, the lead-in and the text, as the classifier is given them in training too. */
export function partsOf({ heading, leadIn, text }: Passage): [number[], number[], number[]] {
  const lead = piecesOf(leadIn);
  lead.splice(LEAD_IN_START_PIECES, Math.max(0, lead.length - LEAD_IN_START_PIECES - LEAD_IN_END_PIECES));
  return [piecesOf(heading).slice(0, MAX_HEADING_PIECES), lead, piecesOf(text)];
}

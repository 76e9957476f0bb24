import { isRefusal } from '../model/outcome.js';
import { notFoundQuote, parkedQuote } from '../rules/parked.js';
import { type Document, pageOf } from './document.js';

/** Whether a booking link's page, though served with 200, says that it is not there. */
export function analyseBookingPage(document: Document): { isDead: boolean } {
  const page = pageOf(document);
  return { isDead: !isRefusal(page) && (notFoundQuote(page) ?? parkedQuote(page)) !== null };
}

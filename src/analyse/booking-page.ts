import { factsOf } from '../extract/facts.js';
import { chooseServices } from '../extract/services/choose.js';
import { sourceOfList } from '../extract/sources.js';
import { inLanguages } from '../language/languages.js';
import type { BookedServices } from '../model/listing.js';
import { isRefusal } from '../model/outcome.js';
import { isoOf } from '../model/time.js';
import type { Page } from '../page/page.js';
import { notFoundQuote, parkedQuote } from '../rules/parked.js';
import { standInOf } from '../rules/stand-in.js';
import { type Document, pageOf } from './document.js';
import { type PageTerms, termsOn } from './page-terms.js';
import { type PageSignals, signalsOf } from './signals.js';

export interface BookingPage {
  /** Though served with 200, it says that it is not there. */
  isDead: boolean;
  /** Its services, with all in it that may forbid their use. */
  offer?: { booked: BookedServices; signals: PageSignals; terms: PageTerms };
}

export function analyseBookingPage(document: Document, { agent, now }: { agent: string; now: number }): BookingPage {
  const page = pageOf(document);
  if (isRefusal(page)) return { isDead: false };
  if ((notFoundQuote(page) ?? parkedQuote(page)) !== null) return { isDead: true };
  const standIn = standInOf(page);
  // Under another headline, what was not found may be only a free table.
  if (standIn?.kind === 'missing' && standIn.isHeadline) return { isDead: true };
  const booked = bookedOn(page, now);
  if (!booked) return { isDead: false };
  return { isDead: false, offer: { booked, signals: signalsOf(document, page, agent), terms: termsOn(page) } };
}

/** Only what has a price or a duration, in the page's body, is the business's. The rest may be the service's own lists. */
function bookedOn(page: Page, now: number): BookedServices | null {
  const facts = factsOf(page, { country: null, now, settled: ['name', 'category', 'hours', 'booking'], isInner: true });
  const found = facts.services
    .filter(({ siteWide, value }) => !siteWide && (value.price ?? value.durationMinutes))
    .map((one) => ({ ...one, url: page.url, readAt: isoOf(now) }));
  const { chosen } = inLanguages(facts.readIn, () => chooseServices(found, null));
  const source = sourceOfList('services', chosen);
  return source ? { services: chosen.map(({ best }) => best.value), source } : null;
}

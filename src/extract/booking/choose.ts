import type { BookingLink } from '../../model/listing.js';
import { siteHostOf } from '../../model/url.js';
import type { Found } from '../candidate.js';
import { answersOf, type Choice, isLikely } from '../score.js';

/** Each link that is kept costs a request. */
const MAX_LINKS = 3;
/** A link whose score is this far below the best one's adds nothing. */
const MAX_SHORTFALL = 2.5;

/** The few best ways in to a booking, one for each page. */
export function chooseBookingLinks(found: Found<BookingLink>[]): Choice<Found<BookingLink>> {
  // The shortest address is the general way in; longer ones choose a service or a person.
  const shortestFirst = found.toSorted((a, b) => a.value.url.length - b.value.url.length);
  const weighed = answersOf('bookingLinks', shortestFirst, ({ value }) => {
    const { hostname, pathname } = new URL(value.url);
    return siteHostOf(hostname) + pathname.replace(/\/index\.\w+$|\.html?$|\/$/, '');
  });
  const least = (weighed[0]?.score ?? 0) - MAX_SHORTFALL;
  return { chosen: weighed.filter((link) => isLikely(link) && link.score >= least).slice(0, MAX_LINKS), weighed };
}

import { GUESS_SCORE, LAST_RESORT_SCORE, type PageLink, pageKey } from '../analyse/links/page-links.js';
import type { FrameKey, Settled } from '../extract/candidate.js';
import { SERVES_GOODS } from '../language/service-words.js';
import { isPdfUrl } from '../language/url-steps.js';
import type { Facts, Listing } from '../model/listing.js';

const MAIN_PAGE_SCORE = 0.7;
const MAX_PDFS = 2;
/** A list this long is taken to be the business's whole offer. */
const ENOUGH_SERVICES = 8;
/** Another page seldom changes a fact that has this confidence. */
const SETTLED = 0.9;

/** The page most worth a request, given what is still missing; `null` when none is. `read` includes pages that failed. */
export function nextLink(unread: PageLink[], read: PageLink[], soFar: Listing | null): PageLink | null {
  const done = new Set(read.map(({ url }) => pageKey(new URL(url))));
  let best: PageLink | null = null;
  let bestWorth = 0;
  for (const link of unread) {
    const tries = read.filter(({ topic }) => topic === link.topic).length;
    const need = isPdf(link) ? needForPdf(link, read, soFar) : needFor(link, tries, soFar);
    const worth = (link.score * need) / (1 + tries);
    if (worth > bestWorth && !done.has(pageKey(new URL(link.url)))) [best, bestWorth] = [link, worth];
  }
  return best;
}

const isPdf = ({ url }: PageLink): boolean => /\.pdf/i.test(url) && isPdfUrl(new URL(url));

/** A PDF is dear to read, so it is opened only for hours or prices that no page has given. */
function needForPdf({ topic }: PageLink, read: PageLink[], soFar: Listing | null): number {
  const isPriced = SERVES_GOODS.test(soFar?.category ?? '') || soFar?.services?.some(({ price }) => price);
  return (topic === 'hours' ? soFar?.hours : isPriced) || read.filter(isPdf).length >= MAX_PDFS ? 0 : 1;
}

/** How much a visit still wants a page on this link's topic, after `tries` such pages. */
function needFor({ topic, score }: PageLink, tries: number, soFar: Listing | null): number {
  const lacksPlace = !soFar?.address?.street && !soFar?.locations;
  const lacksContact = lacksPlace || !soFar?.phones;
  const lacksAny = lacksContact || !soFar?.hours;
  switch (topic) {
    case 'contact':
      return tries === 0 ? 10 : lacksAny && tries < 3 ? 6 : 0;
    case 'hours':
      return !soFar?.hours && tries < 2 ? 8 : 0;
    case 'services': {
      const services = soFar?.services ?? [];
      const lacksList = services.length < ENOUGH_SERVICES;
      if (tries === 0 && score > GUESS_SCORE) return 6;
      if (SERVES_GOODS.test(soFar?.category ?? '')) return 0;
      if (score < MAIN_PAGE_SCORE) return tries === 0 || (lacksList && tries < 4) ? 3 : 0;
      return tries < 3 && (lacksList || !services.some(({ price }) => price)) ? 5 : 0;
    }
    case 'booking':
      // The business's own booking page often leads on to the service that takes the booking.
      return tries === 0 && (lacksAny || !soFar?.bookingLinks?.some(({ provider }) => provider)) ? 4 : 0;
    case 'locations':
      return lacksAny && tries < 2 ? 5 : 0;
    case 'notice':
      return lacksContact && tries === 0 ? 5 : 0;
    case 'about':
      if (score <= LAST_RESORT_SCORE) return lacksContact && tries < 2 ? 2 : 0;
      return lacksAny && tries < 2 ? 2 : 0;
  }
}

/**
 * What a page need not be read for: sure facts, and the `frame` that the home page has shown.
 * One about contact, hours or branches is still read for those, since it may show a chain.
 */
export function settledFor(topic: PageLink['topic'], soFar: Listing | null, frame?: FrameKey): Settled[] {
  const isSure = (field: keyof Facts): boolean => (soFar?.sources[field]?.confidence ?? 0) >= SETTLED;
  const isElsewhere = (topic === 'services' || topic === 'booking') && !soFar?.locations;
  const settled = {
    name: isSure('name'),
    category: isSure('category'),
    contact: isElsewhere && isSure('address') && isSure('phones'),
    hours: isElsewhere && isSure('hours'),
    booking: topic !== 'booking' && !soFar?.locations && isSure('bookingLinks'),
  };
  const sure = (Object.keys(settled) as (keyof typeof settled)[]).filter((one) => settled[one]);
  return frame ? [...sure, frame] : sure;
}

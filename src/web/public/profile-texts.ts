import type { ProfileName } from '../../config/profiles.js';

/** What each profile does, in words for site owners. Its numbers are added from the policy in force. */
export interface ProfileText {
  purpose: string;
  /** The steps after robots.txt and the access files. */
  reads: string[];
  keeps: string[];
  afterStop: string;
}

const TERMS =
  'Your home page, only for its signals and the link to your terms, and then the terms. If they forbid crawlers we stop; if they are unclear, a person reads them first.';
const SOURCE =
  'Your feed, sitemap or news page. If we were given only your home page and it names no feed, we read your terms and then try up to five usual feed addresses.';
const LINKED = 'If a source that we follow links to you, your robots.txt and access files, before we keep that link.';
const NO_MODEL = 'If you refuse AI use in any of the usual ways, none of your text is given to a model.';

export const PROFILE_TEXTS: Record<ProfileName, ProfileText> = {
  listings: {
    purpose:
      'It reads the websites of businesses to list their name, address, phone numbers, opening hours, services and booking links.',
    reads: [
      TERMS,
      'Your home page again, and up to 10 pages that a visitor would open: contact, hours, services, bookings, about. Up to two of them may be PDFs that you label as hours or prices. Scripts are run only for a page that shows nothing without them.',
      'If you are a chain and we are asked for your branches: your store locator, the pages that it links to and the data that its scripts load, and your sitemap if we are to list every branch. That is at most 2,000 pages, at the same pace. We fill in no search box.',
      'Whether you publish a sitemap, /.well-known/ucp or AGENTS.md.',
      'The first page behind each booking link, to see that it works, and for the services and prices that it shows.',
    ],
    keeps: [
      'The facts in your listing, with the page and date that each came from, and how they have changed.',
      'For a chain, each branch’s name, address, phone, position and hours. A stop or takedown for your site covers them all.',
      'For each page, a fingerprint and a short list of its links, so that we need not fetch it again if it is unchanged. Never the page itself.',
      'Role addresses such as info@, never a person’s. If you refuse AI use, your listing is marked to be kept from AI tools.',
    ],
    afterStop: 'Your listing stays, dated and marked as stopped, unless you ask us to take it down.',
  },
  news: {
    purpose: 'It follows news feeds, to link to what is new.',
    reads: [
      SOURCE,
      LINKED,
      'Only if you are announcing your own work: your home page and terms, and then each new article, if the terms allow it. Press articles are not read.',
      'If we write summaries with a model: your home page and terms first, to learn whether you refuse AI use. If you do not, one request for each new link, only to learn where it leads: we break off a long reply, and take none of its text.',
    ],
    keeps: [
      'Each item’s link, headline and date, and a snippet of at most 300 characters.',
      'The text of an announcement for 7 days. It is never shown or exported.',
      NO_MODEL,
    ],
    afterStop: 'Everything that we hold from your site is deleted.',
  },
  research: {
    purpose: 'It finds new material on chosen subjects, for a person to read and cite.',
    reads: [SOURCE, LINKED, TERMS, 'Each new article, if the terms allow it.'],
    keeps: [
      'Each item’s link, headline and date, our own summary, and at most three credited quotes of 300 characters.',
      'A copy only under an open licence or with your permission.',
      NO_MODEL,
    ],
    afterStop: 'Everything that we hold from your site is deleted.',
  },
};

export const NEVER = [
  'train a model on what it reads',
  'use an archive mirror, a cache or a proxy',
  'go round a paywall, a login or a block',
  'solve a CAPTCHA',
  'submit a form, book or pay',
  'search for a person',
  'collect details for marketing',
  'test a site’s security',
];

export const DAYS = ['mo', 'tu', 'we', 'th', 'fr', 'sa', 'su'] as const;
export type Day = (typeof DAYS)[number];

/** Spans such as `09:00-17:00` for each day. `[]` is closed; a day with no key was not stated. */
export type Hours = Partial<Record<Day, string[]>>;

/** Hours that replace the usual week from one date to another (`YYYY-MM-DD`, both included). `[]` is closed. */
export interface SpecialHours {
  from: string;
  through: string;
  spans: string[];
}

export interface Address {
  street: string | null;
  locality: string | null;
  region: string | null;
  postalCode: string | null;
  /** ISO 3166-1 alpha-2. */
  country: string | null;
}

export interface Geo {
  latitude: number;
  longitude: number;
}

export interface Price {
  amount: number;
  /** ISO 4217. */
  currency: string | null;
  /** Present when the amount is the lowest of a range, as in "from £38". */
  from?: true;
  /** Present when the amount is for each `hour`, `month`, `person` or the like, and not for the whole service. */
  unit?: string;
}

export const MAX_SERVICES = 100;

export interface Service {
  name: string;
  price: Price | null;
  durationMinutes: number | null;
}

export type LinkStatus = 'ok' | 'broken' | 'unchecked';

export interface BookingLink {
  url: string;
  /** A known booking service, such as `fresha`. */
  provider: string | null;
  status: LinkStatus;
}

/** One branch of a chain. */
export interface Location {
  name: string | null;
  address: Address;
  phones: string[] | null;
  /** Present where the site says that this branch is shut. */
  operatingStatus?: OperatingStatus;
}

export type OperatingStatus = 'temporarily_closed' | 'permanently_closed';

/** A shorter absence is only special hours, and no `temporarily_closed`. */
export const MIN_CLOSED_DAYS = 14;

/** What the survey found that the site publishes for machines. `null` is "not found". */
export interface Publishes {
  sitemap: { url: string; entries: number } | null;
  ucp: { url: string; version: string } | null;
  agentsMd: { url: string } | null;
}

/** The facts about a business. An unknown fact is `null`, and a list is never empty. */
export interface Facts {
  name: string;
  /** A schema.org type, such as `HairSalon`. */
  category: string | null;
  /** E.164, the main number first. */
  phones: string[] | null;
  address: Address | null;
  geo: Geo | null;
  hours: Hours | null;
  /** `hours` and `specialHours` in OpenStreetMap syntax. */
  openingHours: string | null;
  specialHours: SpecialHours[] | null;
  services: Service[] | null;
  bookingLinks: BookingLink[] | null;
  /** Role addresses only, never a person's. */
  emails: string[] | null;
  socials: string[] | null;
  locations: Location[] | null;
  operatingStatus: OperatingStatus | null;
  // A listing that 0.2.0 stored lacks these until its next visit.
  menuUrl?: string | null;
  /** Where to order for collection or delivery. */
  orderUrl?: string | null;
  logoUrl?: string | null;
  cuisines?: string[] | null;
  /** As the site writes it, such as `££` or `$10-25`. */
  priceRange?: string | null;
  /** The last open day (`YYYY-MM-DD`) of a business that has said that it will close for good. */
  closesOn?: string | null;
}

/** The most characters of a site's own wording that a source keeps. */
export const MAX_SOURCE_TEXT_CHARS = 200;

/** Where a fact was read, and how far to trust it. A listing stored by 0.1.0 has the first three properties only. */
export interface Source {
  url: string;
  /** `json-ld`, `text` … */
  method: string;
  readAt: string;
  /** From 0 to 1: the share of such facts that are right on sites that the fitting never saw. */
  confidence?: number;
  /** The fact as the site wrote it. */
  text?: string;
  /** What else the site gives for this fact, where it contradicts itself. The likeliest is first. */
  rivals?: Rival[];
  /** For a list: the source of each entry, in the list's order. */
  entries?: EntrySource[];
}

export type EntrySource = Pick<Source, 'url' | 'method'> & { confidence: number };

/** The services on the page behind a booking link. */
export interface BookedServices {
  services: Service[];
  source: Source;
}

/** A value that lost to the listing's. */
export interface Rival extends EntrySource {
  /** In the shape of the fact. */
  value: unknown;
  text: string;
}

/** Where to find a field of the user's own: an element's text or attribute, or a property in JSON-LD. */
export type CustomField = { css: string; attribute?: string } | { jsonLd: string };

export interface Listing extends Facts {
  publishes: Publishes | null;
  /** The fields that the settings name, if they name any. */
  custom?: Record<string, string | null>;
  sources: Partial<Record<keyof Facts, Source>>;
}

/** A listing without its doubtful facts. */
export interface SureListing extends Omit<Listing, 'name'> {
  name: string | null;
}

import { DAYS, type Facts, type Hours } from '../../model/listing.js';
import {
  addressText,
  DAY_NAMES,
  locationText,
  serviceText,
  spansText,
  specialHoursText,
} from '../../model/listing-text.js';
import { type Content, type Html, html, link } from '../html.js';

/** `openingHours` only restates `hours` and `specialHours`. */
export type Field = Exclude<keyof Facts, 'openingHours'>;

function lines(entries: Content[]): Html {
  return html`<ul>${entries.map((entry) => html`<li>${entry}</li>`)}</ul>`;
}

function week(hours: Hours): Html {
  const days = DAYS.map((day) => {
    const spans = hours[day];
    const text = spans ? spansText(spans) : html`<span class="quiet">not stated</span>`;
    return html`<li><span>${DAY_NAMES[day]}</span> ${text}</li>`;
  });
  return html`<ul class="week">${days}</ul>`;
}

/** Each fact's label and how it is shown, in the report's order. */
export const FIELDS: { [F in Field]: { label: string; show(value: NonNullable<Facts[F]>): Content } } = {
  name: { label: 'Name', show: String },
  operatingStatus: { label: 'Closure', show: (status) => status.replace('_', ' ') },
  category: { label: 'Category', show: String },
  phones: { label: 'Phone', show: lines },
  address: { label: 'Address', show: addressText },
  geo: { label: 'Map position', show: ({ latitude, longitude }) => `${latitude}, ${longitude}` },
  hours: { label: 'Hours', show: week },
  specialHours: { label: 'Special hours', show: (entries) => lines(entries.map(specialHoursText)) },
  services: { label: 'Services', show: (services) => lines(services.map(serviceText)) },
  bookingLinks: {
    label: 'Booking links',
    show: (links) => lines(links.map(({ url, status }) => html`${link(url)} <span class="quiet">(${status})</span>`)),
  },
  emails: { label: 'Email', show: lines },
  socials: { label: 'Social profiles', show: (urls) => lines(urls.map((url) => link(url))) },
  locations: { label: 'Branches', show: (branches) => lines(branches.map(locationText)) },
};

export const FIELD_NAMES = Object.keys(FIELDS) as Field[];

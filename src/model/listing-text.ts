// Facts as people read them, for change summaries, spreadsheets and the report.
import {
  type Address,
  DAYS,
  type Day,
  type Hours,
  type Location,
  type Price,
  type Service,
  type SpecialHours,
} from './listing.js';

export const DAY_NAMES: Record<Day, string> = {
  mo: 'Monday',
  tu: 'Tuesday',
  we: 'Wednesday',
  th: 'Thursday',
  fr: 'Friday',
  sa: 'Saturday',
  su: 'Sunday',
};

export function addressText({ street, locality, region, postalCode, country }: Address): string {
  return [street, locality, region, postalCode, country].filter(Boolean).join(', ');
}

export function spansText(spans: string[]): string {
  if (!spans.length) return 'closed';
  return spans[0] === '00:00-24:00' ? '24 hours' : spans.join(', ');
}

export function specialHoursText({ from, through, spans }: SpecialHours): string {
  return `${from === through ? from : `${from} to ${through}`} (${spansText(spans)})`;
}

export function priceText({ amount, currency, from, unit }: Price): string {
  const figure = Number.isInteger(amount) ? String(amount) : String(amount).replace(/\.\d$/, '$&0');
  return [from && 'from', figure, currency, unit && `per ${unit}`].filter(Boolean).join(' ');
}

export function serviceText({ name, price, durationMinutes }: Service): string {
  const details = [price && priceText(price), durationMinutes && `${durationMinutes} min`].filter(Boolean);
  return details.length ? `${name} (${details.join(', ')})` : name;
}

export function locationText({ name, address, phones, operatingStatus }: Location): string {
  return [name, addressText(address), ...(phones ?? []), operatingStatus?.replace('_', ' ')].filter(Boolean).join(', ');
}

export function hoursText(hours: Hours): string {
  return DAYS.flatMap((day) => (hours[day] ? `${DAY_NAMES[day].slice(0, 3)} ${spansText(hours[day])}` : [])).join('; ');
}

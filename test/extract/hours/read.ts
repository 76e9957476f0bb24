import { chooseHours, hoursInText } from '../../../src/extract/hours/index.js';
import { Layout } from '../../../src/extract/layout/index.js';
import { DAYS } from '../../../src/model/listing.js';
import { pageOf } from '../../support/pages.js';

/** A Tuesday. */
export const NOW = Date.UTC(2026, 11, 1, 12);

export const foundOn = (candidates, url = 'https://larkspur.example/') =>
  candidates.map((candidate) => ({ ...candidate, url, readAt: '2026-12-01T12:00:00.000Z' }));

/** Text becomes a paragraph for each line, or a heading where the line begins with `#`. */
export function htmlOf(text) {
  if (text.startsWith('<')) return text;
  return text
    .split('\n')
    .map((line) => (line.startsWith('#') ? `<h3>${line.slice(1)}</h3>` : `<p>${line}</p>`))
    .join('');
}

export const candidatesIn = (text, country = null) =>
  hoursInText(new Layout(pageOf(htmlOf(text))), { country, now: NOW });

export const read = (text, country = null) => chooseHours(foundOn(candidatesIn(text, country)), NOW);

/** Expands `mo-fr 9-12:30,14-18; su off` to a week. */
export function week(short) {
  if (short === null) return null;
  const hours = {};
  const clock = (time) => (time.includes(':') ? time : `${time}:00`).padStart(5, '0');
  for (const rule of short.split('; ')) {
    const [days, spans] = rule.split(' ');
    for (const range of days.split(',')) {
      const [first, last = first] = range.split('-').map((day) => DAYS.indexOf(day));
      for (const day of DAYS.slice(first, last + 1))
        hours[day] = spans === 'off' ? [] : spans.split(',').map((span) => span.split('-').map(clock).join('-'));
    }
  }
  return hours;
}

export const table = (...rows) =>
  `<table>${rows.map((row) => `<tr><td>${row.split('|').join('</td><td>')}</td></tr>`).join('')}</table>`;

import { DAYS, type Hours } from '../../model/listing.js';
import type { Page } from '../../page/page.js';
import type { Candidate, Hints } from '../candidate.js';
import { type Thing, textsOf, thingsOf } from '../thing.js';
import type { HoursFact } from './fact.js';

export { chooseHours } from './choose.js';
export type { HoursFact } from './fact.js';

export function hoursInText(page: Page, _hints: Hints): Candidate<HoursFact>[] {
  return page.blocks.flatMap(({ text }, block) => {
    const span = /^daily (\d\d:\d\d-\d\d:\d\d)$/i.exec(text)?.[1];
    if (!span) return [];
    return [
      { value: { week: Object.fromEntries(DAYS.map((day) => [day, [span]])) }, method: 'text', weight: 0.7, block },
    ];
  });
}

export function hoursInMarkup(business: Thing, _hints: Hints): Candidate<HoursFact>[] {
  const week: Hours = {};
  for (const entry of thingsOf(business, 'openinghoursspecification')) {
    const span = ['opens', 'closes'].map((name) => textsOf(entry, name)[0]?.slice(0, 5)).join('-');
    if (entry.properties.has('validfrom') || !/^\d\d:\d\d-\d\d:\d\d$/.test(span)) continue;
    for (const name of textsOf(entry, 'dayofweek')) {
      const day = DAYS.find((known) => name.split('/').at(-1)?.toLowerCase().startsWith(known));
      if (day) week[day] = span === '00:00-00:00' ? [] : [...(week[day] ?? []), span];
    }
  }
  return Object.keys(week).length ? [{ value: { week }, method: business.method, weight: 0.7 }] : [];
}

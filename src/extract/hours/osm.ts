import { DAYS, type Day, type SpecialHours } from '../../model/listing.js';
import type { HoursFact } from './fact.js';

const DAY_NAMES = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const MONTH_NAMES = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** Writes hours in OpenStreetMap's `opening_hours` syntax. */
export function toOsm(fact: HoursFact): string {
  const daysByRule = new Map<string, number[]>();
  DAYS.forEach((day, index) => {
    const rule = ruleOf(fact, day);
    daysByRule.set(rule, [...(daysByRule.get(rule) ?? []), index]);
  });
  const rules = [...daysByRule].map(([rule, days]) => `${selectorOf(days)} ${rule}`);
  // A rule after `;` replaces all that went before for its days, the end of last night included; one after `,` adds.
  const hasNights = DAYS.some((day) => fact.week[day]?.some(passesMidnight));
  const week = hasNights ? joinAdding(rules) : rules.join('; ');
  return [week, ...(fact.closedOnHolidays ? ['PH off'] : []), ...(fact.special ?? []).map(datedRule)].join('; ');
}

/** Days without times go first, so that a night which runs into one of them is laid over it. */
function joinAdding(rules: string[]): string {
  const timed = rules.filter((rule) => /\d$/.test(rule));
  const untimed = rules.filter((rule) => !timed.includes(rule));
  return untimed.length ? `${untimed.join('; ')}, ${timed.join(', ')}` : timed.join(', ');
}

function ruleOf({ week, byAppointment }: HoursFact, day: Day): string {
  const spans = week[day];
  if (spans) return spans.join(',') || 'off';
  // A day that is left out would be read as closed.
  return byAppointment?.includes(day) ? 'unknown "by appointment"' : 'unknown';
}

function passesMidnight(span: string): boolean {
  return span.slice(6) <= span.slice(0, 5);
}

function selectorOf(days: number[]): string {
  const runs: string[] = [];
  for (const first of days.filter((day) => !days.includes(day - 1))) {
    let last = first;
    while (days.includes(last + 1)) last++;
    const joint = last - first > 1 ? '-' : ',';
    runs.push(last === first ? `${DAY_NAMES[first]}` : `${DAY_NAMES[first]}${joint}${DAY_NAMES[last]}`);
  }
  return runs.join(',');
}

function datedRule({ from, through, spans }: SpecialHours): string {
  const dates = from === through ? dateOf(from) : `${dateOf(from)}-${dateOf(through)}`;
  return `${dates} ${spans.join(',') || 'off'}`;
}

function dateOf(iso: string): string {
  return `${iso.slice(0, 4)} ${MONTH_NAMES[Number(iso.slice(5, 7)) - 1]} ${iso.slice(8)}`;
}

import { InvalidArgumentError } from 'commander';
import { STATUSES, type Status } from '../model/outcome.js';
import { DAY } from '../model/time.js';

/** `2027-01-31` (UTC), a full ISO time, or `7d` for a number of days ago. Other spellings of a date are ambiguous. */
export function parseSince(text: string): (now: number) => number {
  const days = text.match(/^(\d{1,5})d$/)?.[1];
  if (days) return (now) => now - Number(days) * DAY;
  const date = text.match(/^\d{4}-\d\d-\d\d(?=$|T\d\d:\d\d[\d:.]*(Z|[+-]\d\d:\d\d)$)/)?.[0];
  const time = Date.parse(text);
  // `Date.parse` takes 30 February for a day in March.
  if (!date || Number.isNaN(time) || !new Date(date).toISOString().startsWith(date))
    throw new InvalidArgumentError('Write a date as 2027-01-31, a time as 2027-01-31T09:00Z, or days ago as 7d.');
  return () => time;
}

export function parseStatuses(text: string, earlier: Status[] = []): Status[] {
  const statuses = text.split(',').map((word) => STATUSES.find((status) => status === word.trim().toLowerCase()));
  if (statuses.includes(undefined)) throw new InvalidArgumentError(`Choose from ${STATUSES.join(', ')}.`);
  return [...earlier, ...(statuses as Status[])];
}

/** Words with commas between them, which the operation checks. */
export function parseList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((word) => word.trim().toLowerCase())];
}

export function wholeNumberUpTo(most: number, least = 0): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most)
      throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
    return Number(text);
  };
}

/** `0.9`, `0,9` or `90%`. */
export function parseConfidence(text: string): number {
  const [, figure, percent] = /^(\d*[.,]?\d+) ?(%)?$/.exec(text.trim()) ?? [];
  const confidence = Number(figure?.replace(',', '.')) / (percent ? 100 : 1);
  if (!(confidence <= 1)) throw new InvalidArgumentError('Give a number from 0 to 1, such as 0.9.');
  return confidence;
}

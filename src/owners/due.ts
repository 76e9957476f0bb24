import { DAY } from '../model/time.js';

export interface AnswerWithin {
  days: number;
  /** Monday to Friday, in UTC. */
  workingDays: boolean;
}

export function dueAfter(receivedAt: number, { days, workingDays }: AnswerWithin): number {
  let due = receivedAt;
  for (let left = days; left > 0; ) {
    due += DAY;
    if (!workingDays || ![0, 6].includes(new Date(due).getUTCDay())) left--;
  }
  return due;
}

export function withinText({ days, workingDays }: AnswerWithin): string {
  return `${days} ${workingDays ? 'working ' : ''}days`;
}

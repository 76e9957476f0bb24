import { DAY, HOUR, MINUTE, SECOND } from '../model/time.js';

export const PROFILE_NAMES = ['listings', 'news', 'research'] as const;
export type ProfileName = (typeof PROFILE_NAMES)[number];

/** The numbers that a bot promises to keep to. */
export interface Policy {
  /** The wait after each reply from a domain. */
  paceMs: number;
  /** The limit on one whole exchange. */
  timeoutMs: number;
  /** The most sites or sources that one process works on at once. Below it, they start as the machine has room. */
  sitesInFlight: number;
  /** How long the request log is kept. */
  logDays: number;
  robotsIntervalMs: number;
  accessFilesIntervalMs: number;
  termsIntervalMs: number;
  /** The longest that access files and terms are trusted on a booking or listing service. */
  serviceIntervalMs: number;
  /** When a listing or a watched source falls due again. */
  cycleMs: number;
  /** When a booking link falls due again. Without it, a link is checked after each visit to its listing. */
  linkDays?: number;
  /** How soon an owner's request is answered. */
  answerWithin: { days: number; workingDays: boolean };
}

/** A shorter pace applies only inside `network.allow`. */
export const MIN_PUBLIC_PACE_MS = SECOND;

const COMMON = {
  timeoutMs: 30 * SECOND,
  sitesInFlight: 5000,
  logDays: 120,
  serviceIntervalMs: 30 * DAY,
  answerWithin: { days: 7, workingDays: false },
};

export const PROFILES: Record<ProfileName, Policy> = {
  listings: {
    ...COMMON,
    paceMs: 3 * SECOND,
    robotsIntervalMs: DAY,
    accessFilesIntervalMs: 90 * DAY,
    termsIntervalMs: 90 * DAY,
    cycleMs: 30 * DAY,
  },
  news: {
    ...COMMON,
    paceMs: SECOND,
    logDays: 30,
    robotsIntervalMs: 15 * MINUTE,
    accessFilesIntervalMs: DAY,
    termsIntervalMs: 30 * DAY,
    cycleMs: 15 * MINUTE,
  },
  research: {
    ...COMMON,
    paceMs: 5 * SECOND,
    robotsIntervalMs: DAY,
    accessFilesIntervalMs: DAY,
    termsIntervalMs: 30 * DAY,
    cycleMs: 3 * HOUR,
    answerWithin: { days: 2, workingDays: true },
  },
};

import { DAYS, type Day, type Hours, type SpecialHours } from '../../model/listing.js';

/** The part of every year (`MM-DD`, both included) in which a week applies. It may run over New Year. */
export interface Season {
  from: string;
  through: string;
}

/** One statement of hours. Plain JSON, with none of the page's prose. */
export interface HoursFact {
  week: Hours;
  /** Days that are open by appointment, with no times. They have no key in `week`. */
  byAppointment?: Day[];
  special?: SpecialHours[];
  season?: Season;
  closedOnHolidays?: true;
  /** Hours were stated, but most could not be read. `week` is empty. */
  incomplete?: true;
}

export const statedDays = (week: Hours): Day[] => DAYS.filter((day) => week[day]);
export const openDays = (week: Hours): Day[] => DAYS.filter((day) => week[day]?.length);

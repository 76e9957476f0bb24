import { describe, expect, test } from 'vitest';
import { read, week } from './read.js';

const reads = (_, text, hours) => expect(read(text)?.hours ?? null).toEqual(week(hours));

describe('days', () => {
  test.each([
    ['single letters', '#Hours\nM-F: 9-6', 'mo-fr 9-18'],
    ['a list of letters', '#Hours\nM, W, F 8am-5pm\nT/Th 9am-6pm', 'mo,we,fr 8-17; tu,th 9-18'],
    ['a range that wraps', 'Thurs thru Mon 11am to 9pm', 'mo,th-su 11-21'],
    ['Sunday to Sunday', 'Open Sunday - Sunday 7am - 3pm', 'mo-su 7-15'],
    ['weekdays and weekends', 'Weekdays 7a-7p, weekends 8a-4p', 'mo-fr 7-19; sa-su 8-16'],
    ['daily with an exception', 'Open daily except Monday, 10am-4pm', 'mo off; tu-su 10-16'],
    [
      'an exception after the times',
      'Open every day 10am-4pm except Tuesdays and Wednesdays',
      'mo,th-su 10-16; tu-we off',
    ],
    ['an exception with its own times', 'Open 9am-5pm daily except Sunday 10am-4pm', 'mo-sa 9-17; su 10-16'],
    ['a closed day in brackets', 'Open 7 days (closed Christmas Day) 8am-4pm', 'mo-su 8-16'],
    ['a closed day between the range and its times', 'Mon-Sat (closed Wednesday) 9am-5pm', 'mo-tu,th-sa 9-17; we off'],
    ['a day that overrides its range', 'Mon-Sat 9am-5pm\nThursday 9am-8pm', 'mo-we,fr-sa 9-17; th 9-20'],
    ['a late night', 'Mon-Sat 9am-5pm, late night Thursday until 8pm', 'mo-we,fr-sa 9-17; th 9-20'],
    ['a closed day first', 'Closed Monday, Tue-Fri 9-5, Sat 9-1', 'mo off; tu-fr 9-17; sa 9-13'],
    ['closed days last', 'Mon-Fri 9-5, closed Sat, Sun', 'mo-fr 9-17; sa-su off'],
    ['no punctuation', 'Mon-Fri 9-5 Sat closed Sun 10-2', 'mo-fr 9-17; sa off; su 10-14'],
    ['times first', '9am-5pm Monday to Friday, 10am-2pm Saturday', 'mo-fr 9-17; sa 10-14'],
    ['times first with no commas', '9am-5pm Mon-Fri 10am-2pm Sat Closed Sun', 'mo-fr 9-17; sa 10-14; su off'],
    ['by appointment', 'Mon-Fri 9-5\nSat by appointment\nSun closed', 'mo-fr 9-17; su off'],
    ['evenings and weekends by appointment', 'Mon-Fri 9-5\nEvenings and weekends by appointment', 'mo-fr 9-17'],
    ['holidays beside Sunday', 'Mon-Sat 8-6\nSundays & Bank Holidays 10-4', 'mo-sa 8-18; su 10-16'],
    ['every other Saturday', 'Mon-Fri 8am-5pm\nEvery other Saturday 9am-1pm', 'mo-fr 8-17'],
    ['the first and third Saturday', 'Mon-Fri 8am-5pm\n1st & 3rd Saturday 9am-1pm', 'mo-fr 8-17'],
    ['one Saturday a month', 'Mon-Fri 8am-5pm\nSaturday 9am-1pm (once a month)', 'mo-fr 8-17'],
    ['a misspelt end of a range', '#Hours\nMon-Fir 9am-5pm', null],
    ['a day that is not known', '#Hours\nMonday 9am-5pm\nTuesady 10am-6pm\nWednesday 9am-5pm', null],
    ['the word we', 'We open Monday to Friday from 8 until 6 and we close on Sundays.', 'mo-fr 8-18; su off'],
    [
      'today beside a day',
      'Monday 9am-5pm\nTuesday (today) 9am-6pm\nWednesday 9am-5pm\nThursday 9am-5pm',
      'mo,we,th 9-17; tu 9-18',
    ],
    [
      'a sentence',
      'Our friendly team is here for you and we are open Tuesday through Saturday between 10 a.m. and 6 p.m. and on Sundays from 11 a.m. to 4 p.m.',
      'tu-sa 10-18; su 11-16',
    ],
    ['opening and closing in words', 'We open at 7am and close at 3pm every day.', 'mo-su 7-15'],
    ['seven days, then the detail', 'Open 7 days a week\nMon-Fri 7am-5pm\nSat-Sun 8am-2pm', 'mo-fr 7-17; sa-su 8-14'],
    [
      'seven days and the detail on one line',
      'Open 7 days: Mon-Fri 7am-5pm, Sat-Sun 8am-2pm',
      'mo-fr 7-17; sa-su 8-14',
    ],
    ['beside a phone number', 'Call us on 0113 496 0123 | Mon - Fri: 8.30 - 17.30', 'mo-fr 8:30-17:30'],
    ['days in a heading', '#Open Tuesday to Sunday\n11am - 9pm', 'tu-su 11-21'],
    ['times with no days', '#Opening hours\n9am - 5pm', null],
    ['glued lines', 'Monday: 9am-5pmTuesday: 9am-6pmWednesday: ClosedThursday: 9am-5pm', 'mo,th 9-17; tu 9-18; we off'],
  ])('%s', reads);
});

describe('times', () => {
  test.each([
    ['noon and midnight', '#Hours\nFri noon-midnight\nSat 12 noon – 1am', 'fr 12-24; sa 12-1'],
    ['12am for noon and 12pm for midnight', '#Hours\nFri 12am-10pm\nSat 5pm-12pm', 'fr 12-22; sa 17-24'],
    [
      'one meridiem',
      '#Hours\nMon 9-5pm\nTue 4-9pm\nWed 11-2pm\nThu 8-11am\nFri 5-2am\nSat 9am-1\nSun 9-9pm',
      'mo 9-17; tu 16-21; we 11-14; th 8-11; fr 17-2; sa 9-13; su 9-21',
    ],
    [
      'no meridiem',
      '#Hours\nMon 8:30-5:30\nTue 2-6\nWed 8-12, 1-5\nThu 12-2:30, 6-10\nFri 11-11\nSat 09:00-05:00\nSun 11:00-02:00',
      'mo 8:30-17:30; tu 14-18; we 8-12,13-17; th 12-14:30,18-22; fr 11-23; sa 9-17; su 11-2',
    ],
    ['four digits', 'Mon-Fri 0830-1730\nSat 0900 - 1300', 'mo-fr 8:30-17:30; sa 9-13'],
    ['no colon', 'Mon-Fri 830am-530pm', 'mo-fr 8:30-17:30'],
    ['both clocks at once', 'Mon-Fri 09:00am - 17:30pm', 'mo-fr 9-17:30'],
    ['a slip of the meridiem', 'Mon-Fri 9am-5am', null],
    ['no closing time', '#Hours\nMon-Thu 5pm-10pm\nFri-Sat 5pm-late', 'mo-th 17-22'],
    ['only an opening time', '#Hours\nMon-Fri 12pm-10pm\nSat from 11am', 'mo-fr 12-22'],
    ['a lunch break', 'Mon-Fri 8am-5pm (closed 12-1 for lunch)', 'mo-fr 8-12,13-17'],
    [
      'a lunch break on its own line',
      'Mon-Thu 8am-5pm\nFri 8am-12pm\nClosed for lunch 1pm-2pm',
      'mo-th 8-13,14-17; fr 8-12',
    ],
    [
      'a lunch break under the last day',
      'Mon-Thu 8am-5pm\nFri 8am-4pm\nClosed for lunch 1pm-2pm',
      'mo-th 8-13,14-17; fr 8-13,14-16',
    ],
    [
      'a daily lunch break',
      'Mon-Fri 8am-5pm\nSat-Sun closed\nClosed daily from 12:30-1:30 for lunch',
      'mo-fr 8-12:30,13:30-17; sa-su off',
    ],
    ['a break named after its times', 'Mon-Fri 8am-5pm\n(12pm-1pm closed for lunch)', 'mo-fr 8-12,13-17'],
    ['always open', '#Opening hours\n24/7', 'mo-su 0-24'],
    ['open 24 hours', 'Open 24 hours, 7 days a week', 'mo-su 0-24'],
    ['one day round the clock', 'Mon-Fri 6am-10pm\nSaturday Open 24 hours', 'mo-fr 6-22; sa 0-24'],
  ])('%s', reads);
});

describe('wordings', () => {
  test.each([
    ['days with no spaces', 'Tues-Sat:10AM-6PM|Sun:11AM-4PM', 'tu-sa 10-18; su 11-16'],
    [
      'a dash before the times',
      'Monday - Friday - 9am - 5pm\nSaturday - 9am - 1pm\nSunday - Closed',
      'mo-fr 9-17; sa 9-13; su off',
    ],
    ['leaders of dots', 'Mon-Fri......9am-5pm\nSat ... 9am-1pm', 'mo-fr 9-17; sa 9-13'],
    ['leaders with spaces', 'Mon-Fri . . . . 9am-5pm\nSat . . . . 9am-1pm', 'mo-fr 9-17; sa 9-13'],
    ['dots after the meridiem', 'Mon. - Fri. 8:00 a.m. - 5:00 p.m. Sat. 9 A.M. to 12 P.M.', 'mo-fr 8-17; sa 9-12'],
    ['dots after long abbreviations', 'Tues. - Thurs. 9am - 7pm, Fri. & Sat. 9am - 4pm', 'tu-th 9-19; fr-sa 9-16'],
    [
      'a comma between days and times',
      'Monday to Friday, 8am to 6pm; Saturday, 9am to 1pm; Sunday, closed',
      'mo-fr 8-18; sa 9-13; su off',
    ],
    ['a list with a last and', 'Monday, Tuesday, Thursday, and Friday: 8am - 5pm', 'mo-tu,th-fr 8-17'],
    ['a list over two lines', '#Hours\nMonday, Tuesday,\nThursday & Friday\n8am - 5pm', 'mo-tu,th-fr 8-17'],
    ['days in brackets', '9am - 6pm (Mon - Fri)\n10am - 4pm (Sat)', 'mo-fr 9-18; sa 10-16'],
    ['times in brackets', 'Mon - Fri (9am - 6pm), Sat (10am - 4pm)', 'mo-fr 9-18; sa 10-16'],
    ['a slash between rules', 'Mon-Fri 9am-6pm / Sat 10am-4pm / Sun closed', 'mo-fr 9-18; sa 10-16; su off'],
    ['a dash between rules', 'Mon-Fri 9am-6pm - Sat 10am-4pm - Sun closed', 'mo-fr 9-18; sa 10-16; su off'],
    ['closed, and then a range', 'Sunday: Closed - Mon-Fri: 9am-6pm', 'mo-fr 9-18; su off'],
    ['closed first, with no comma', 'Closed Sunday Mon-Sat 9am-6pm', 'mo-sa 9-18; su off'],
    [
      'open and closed in a sentence',
      "We're open 7am-2pm Wednesday through Sunday and closed Monday and Tuesday.",
      'we-su 7-14; mo-tu off',
    ],
    [
      'a day and then the rest, joined by and',
      'Open Monday to Friday 9am to 5pm and Saturday 9am to noon',
      'mo-fr 9-17; sa 9-12',
    ],
    ['times first, joined by and', 'Open 8am to 6pm on weekdays and 9am to 1pm on Saturdays', 'mo-fr 8-18; sa 9-13'],
    [
      'a state after each day',
      'Monday: Open 9am-5pm\nTuesday: Open 9am-5pm\nWednesday: Closed all day\nThursday: Open 9am - Close 6pm',
      'mo-tu 9-17; we off; th 9-18',
    ],
    ['closed but for emergencies', 'Mon-Fri 8am-6pm\nSat: Emergency calls only\nSun: Closed', 'mo-fr 8-18; su off'],
    [
      "a note on a day's times",
      '#Hours\nMon-Fri 8am-6pm\nSat 9am-12pm (emergency appointments only)\nSun closed',
      'mo-fr 8-18; sa 9-12; su off',
    ],
    [
      'a day that says to call',
      'Monday 9am-5pm\nTuesday Please call\nWednesday 9am-5pm\nThursday 10am-6pm\nFriday 9am-5pm',
      'mo,we,fr 9-17; th 10-18',
    ],
    [
      'a day that varies, on two lines',
      'Monday\n9am-5pm\nTuesday\nVaries\nWednesday\n9am-5pm\nThursday\n10am-6pm\nFriday\n9am-5pm',
      'mo,we,fr 9-17; th 10-18',
    ],
    ['a time zone', 'Office Hours: M–Th 8:00am–5:00pm CST, F 8:00am–12:00pm', 'mo-th 8-17; fr 8-12'],
    ['hrs as a unit', 'Mon to Sat 09:00 hrs - 18:00 hrs', 'mo-sa 9-18'],
    ['an address before the hours', '12-14 Sun Street, Leeds LS1 4AB Opening hours: Mon-Fri 9am-5pm', 'mo-fr 9-17'],
    ['a postcode before the days', 'Springfield, IL 62704 Mon-Fri 9am-5pm', 'mo-fr 9-17'],
    ['a phone number after the times', 'Mon-Fri 9am-5pm 202-555-0143', 'mo-fr 9-17'],
    ['a phone number in pairs after the times', 'Lun-Ven 9h-18h\n01-99-00-12-14', 'mo-fr 9-18'],
    ['a year after the hours', 'Mon-Fri 9am-5pm\nSat closed\n© 2010-2020', 'mo-fr 9-17; sa off'],
    ['a last appointment', 'Mon-Fri 9am-6pm, last appointment 5:30pm\nSat 9am-1pm', 'mo-fr 9-18; sa 9-13'],
    ['closed for holidays', 'Mon-Sun 8am-8pm\nClosed on major holidays', 'mo-su 8-20'],
    ['closed on one feast', 'Open every day except Christmas Day, 9am to 5pm', 'mo-su 9-17'],
    [
      'hours and location',
      '#Hours & Location\n18 Quay Road\nPortwick, ME 04101\n(207) 555-0143\nWed - Sat\n5pm - 9pm',
      'we-sa 17-21',
    ],
    ['a closure one day a month', 'Tue-Sat 9am-5pm\nClosed the first Tuesday of every month', 'tu-sa 9-17'],
    ['closed on a day in one month', 'Mon-Sat 9am-5pm\nClosed Saturdays in August', 'mo-sa 9-17'],
    ['a dated day', 'Mon-Sat 9am-5pm\nClosed Thursday, November 26', 'mo-sa 9-17'],
    ['a day closed this once', 'Mon-Sat 9am-5pm\nWe will be closed this Friday for staff training', 'mo-sa 9-17'],
    ["a post's date", 'Mon-Sat 9am-5pm\nTuesday, 3 March 2020 at 10:15 am', 'mo-sa 9-17'],
    ["a review's time", 'Mon-Sat 9am-5pm\nI came on Sunday at 3pm', 'mo-sa 9-17'],
    [
      'a closing time on some days',
      'Open daily from 11am\nSun-Thu until 10pm\nFri-Sat until midnight',
      'mo-th,su 11-22; fr-sa 11-24',
    ],
    ['an early close', 'Mon-Sat 9am-5:30pm (Wednesday closes at 1pm)', 'mo-tu,th-sa 9-17:30; we 9-13'],
  ])('%s', reads);
});

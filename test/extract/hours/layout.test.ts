import { describe, expect, test } from 'vitest';
import { read, table, week } from './read.js';

const reads = (_, text, hours) => expect(read(text)?.hours ?? null).toEqual(week(hours));

describe('lines and columns', () => {
  test.each([
    [
      'days above times',
      'Monday - Friday\n9am - 5pm\nSaturday\n10am - 2pm\nSunday\nClosed',
      'mo-fr 9-17; sa 10-14; su off',
    ],
    ['times above days', '9am - 5pm\nMonday - Friday\n10am - 2pm\nSaturday', 'mo-fr 9-17; sa 10-14'],
    [
      'a column of days, then one of times',
      'Mon\nTue\nWed\nThu - Fri\nClosed\n9-5\n9-6\n10-8',
      'mo off; tu 9-17; we 9-18; th-fr 10-20',
    ],
    ['two short columns', 'Mon - Fri\nSaturday\n9am - 5pm\n9am - 1pm', 'mo-fr 9-17; sa 9-13'],
    ['columns of unequal length', 'Mon\nTue\nWed\nThu\n9am-5pm\n9am-6pm\n10am-8pm', null],
    [
      'columns for morning and afternoon',
      'Mo\nDi\nMi\n8-12\n9-12\n8-13\n14-18\n14-17\ngeschlossen',
      'mo 8-12,14-18; tu 9-12,14-17; we 8-13',
    ],
    ['days that share their shifts', '#Sprechzeiten\nMontag\nDonnerstag\n8-12 Uhr\n14-18 Uhr', 'mo,th 8-12,14-18'],
    ['each piece on a line', 'Mon\n-\nFri\n9:00 am\n-\n5:00 pm', 'mo-fr 9-17'],
    ['bullets', '- Monday 9am-5pm\n- Wednesday 9am-5pm\n- Friday 9am-1pm', 'mo,we 9-17; fr 9-13'],
    ['a note between days', 'Mon-Fri 9am-5pm\nWalk-ins welcome\nSat 9am-1pm', 'mo-fr 9-17; sa 9-13'],
    [
      'a sentence under the heading',
      '#Opening hours\nDo come and see us in our newly decorated rooms, just across the road from the old station and the park.\nSat 9am-1pm',
      'sa 9-13',
    ],
    [
      'a hidden default',
      '<p>Mon-Fri <span hidden>Open 24 Hours</span> 9am-5pm</p><p>Sat <span hidden>Closed</span> 9am-1pm</p>',
      'mo-fr 9-17; sa 9-13',
    ],
    ['the same week twice', 'Mon-Fri 9-5\nSat 9-1\nMon-Fri 9-5\nSat 9-1', 'mo-fr 9-17; sa 9-13'],
    [
      'open today, above the week',
      '#Hours\nOpen today\n09:00 am – 05:00 pm\nMon\n09:00 am – 05:00 pm\nTue\n10:00 am – 06:00 pm\nWed\nClosed',
      'mo 9-17; tu 10-18; we off',
    ],
    ['open today, alone', '#Hours\nOpen today\n09:00 am – 05:00 pm\nClosed Sundays', null],
    [
      'a status above the week',
      'Closed\nMonday\n9am-5pm\nTuesday\nClosed\nWednesday\n9am-5pm\nThursday\n9am-5pm',
      'mo,we,th 9-17; tu off',
    ],
  ])('%s', reads);
});

describe('tables', () => {
  test.each([
    [
      'morning and afternoon columns',
      table(
        '|Matin|Après-midi',
        'Lundi|Fermé|14h-18h',
        'Mardi|9h-12h|14h-18h',
        'Mercredi|9h-12h|-',
        'Jeudi|-|-',
        'Vendredi|9h-12h|Fermé',
      ),
      'mo 14-18; tu 9-12,14-18; we,fr 9-12; th off',
    ],
    [
      'columns for opening and closing',
      table('Day|Open|Close', 'Mon-Thu|8:00 AM|5:00 PM', 'Fri|8:00 AM|1:00 PM'),
      'mo-th 8-17; fr 8-13',
    ],
    ['a cell for the dash', table('Mo-Do|8:00|-|12:00|14:00|-|18:00', 'Fr|8:00|-|12:00'), 'mo-th 8-12,14-18; fr 8-12'],
    ['an empty cell', table('Monday|', 'Tuesday|9-5', 'Wednesday|9-5', 'Thursday|9-6'), 'tu-we 9-17; th 9-18'],
    [
      'a dash for a day',
      table('Monday|-', 'Tuesday|9-5', 'Wednesday|9-5', 'Thursday|9-6'),
      'mo off; tu-we 9-17; th 9-18',
    ],
    ['a second row for a day', table('Mo-Do|8-12', '|14-18', 'Fr|8-13'), 'mo-th 8-12,14-18; fr 8-13'],
    [
      'days across the top',
      table('|Mo|Di|Mi|Do', 'Vormittag|8-12|8-12|8-13|', 'Nachmittag|14-18||-|15-19'),
      'mo 8-12,14-18; tu 8-12; we 8-13; th 15-19',
    ],
    ['columns for two seasons', table('|Summer|Winter', 'Mon-Fri|9am-8pm|10am-4pm', 'Sat|9am-6pm|10am-2pm'), null],
    [
      'columns for lunch and dinner',
      table('|Lunch|Dinner', 'Tue-Fri|12-2:30|6-10', 'Sat|Closed|5:30-10:30'),
      'tu-fr 12-14:30,18-22; sa 17:30-22:30',
    ],
  ])('%s', reads);
});

import { describe, expect, test } from 'vitest';
import { extractListing } from '../../../src/extract/index.js';
import { read, table, week } from './read.js';

const reads = (text, hours) => expect(read(text).hours).toEqual(week(hours));
const REST = '\nTue-Thu 9am-5pm';

describe('an odd line costs its own day', () => {
  test.each([
    'Saturday by appointment from 9am',
    'Saturday from 9am, by appointment only',
    'Saturday by appointment until 1pm',
    'Friday 4pm till late',
    'Friday 4pm - close',
    'Friday & Saturday from 6pm',
    'Friday 9am until sold out',
    'Friday until late',
    'Friday until 8pm',
    'Friday 078:00AM - 5:00PM',
    'Friday 8:00AM - 055:00PM',
    'Friday 9:75 - 17:00',
    'Friday 9:000 - 17:00',
    'Friday 9am-5am',
    'Sa[1] 09:00-12:00',
    'Sa[1,3] 09:00-12:00',
    'Sa[-1] 09:00-12:00',
  ])('%s', (line) => {
    reads(`#Hours${REST}\n${line}`, 'tu-th 9-17');
    reads(`#Hours\n${line}${REST}`, 'tu-th 9-17');
  });

  test.each([
    ['Mon-Sat 12pm-10pm\nFriday 12pm till late', 'mo-th,sa 12-22'],
    ['Daily 12pm-10pm, Fri & Sat until late', 'mo-th,su 12-22'],
    ['Open daily from 11am\nMon-Thu 11am-10pm', 'mo-th 11-22'],
    ['#Hours\nLunch: Mon-Fri 12-2pm\nDinner: Mon-Thu 6-10pm\nDinner: Fri 6pm-late', 'mo-th 12-14,18-22'],
    ['#Öffnungszeiten\nMo-Do 11-22 Uhr\nFr ab 17 Uhr\nSo Ruhetag', 'mo-th 11-22; su off'],
    ['#Horaires\nDu lundi au jeudi 9h-18h\nVendredi à partir de 14h', 'mo-th 9-18'],
    ['#Hours\nMon-Fri 078:00AM - 5:00PM\nSat 9am-1pm', null],
    ['#Hours\nTue-Sat 5pm-late\nSun closed', null],
  ])('%s', reads);
});

describe("a holiday's row is about one date", () => {
  test.each([
    'Monday (Bank Holiday)|Closed',
    'Monday (Early May Bank Holiday)|Closed',
    'Monday (Labor Day)|10am - 2pm',
    "Monday (Presidents' Day)|Closed",
    'Monday|Closed (Public Holiday)',
    'Monday|Closed for the bank holiday',
    'Monday|Closed - Memorial Day',
    'Monday Bank Holiday|Closed',
    'Bank Holiday Monday|Closed',
    'Easter Monday|Closed',
    'Monday (Christmas Day)|Closed',
  ])('%s', (row) => {
    const chosen = read(`<h2>Hours</h2>${table(row, 'Tuesday|9-5', 'Wednesday|9-5', 'Thursday|9-5')}`);
    expect(chosen.hours).toEqual(week('tu-th 9-17'));
  });

  test.each([
    ['#Öffnungszeiten\nMontag (Feiertag) geschlossen\nDi-Fr 9-18 Uhr', 'tu-fr 9-18'],
    ['#Horaires\nLundi (férié) : fermé\nDu mardi au vendredi : 9h-18h', 'tu-fr 9-18'],
    ['Mon-Fri 9am-5pm\nMonday (Bank Holiday) closed', 'mo-fr 9-17'],
    [`Monday & Bank Holidays closed${REST}`, 'mo off; tu-th 9-17'],
    [`Monday (including bank holidays) closed${REST}`, 'mo off; tu-th 9-17'],
    [`Monday closed (open on bank holidays)${REST}`, 'mo off; tu-th 9-17'],
    [`Monday 9am-5pm (except bank holidays)${REST}`, 'mo-th 9-17'],
    ['Mon-Sat 9am-5pm\nSunday 10am-4pm Bank holidays closed', 'mo-sa 9-17; su 10-16'],
    ['Mon-Sat 9am-5pm\nSunday\nClosed\nBank holidays\nClosed', 'mo-sa 9-17; su off'],
  ])('%s', reads);
});

describe('the hours of a place are those when one can walk in', () => {
  test.each([
    [table('|Bar|Kitchen', 'Mon-Thu|12pm-11pm|12pm-9pm', 'Fri|12pm-1am|Closed'), 'mo-th 12-23; fr 12-1'],
    [table('Day|Kitchen|Opening hours', 'Mon-Thu|12pm-9pm|12pm-11pm', 'Fri|-|12pm-1am'), 'mo-th 12-23; fr 12-1'],
    [table('|Lobby|Drive-Thru', 'Mon-Fri|9am-5pm|8am-6pm', 'Sat|Closed|9am-1pm'), 'mo-fr 9-17; sa off'],
    [table('|Küche|Restaurant', 'Di-Sa|12-21 Uhr|11-23 Uhr'), 'tu-sa 11-23'],
    [table('|Reception|Phone lines', 'Mon-Fri|9am-5pm|8am-8pm'), 'mo-fr 9-17'],
    [table('|Mon-Thu|Fri-Sat', 'Bar|12pm-11pm|12pm-1am', 'Kitchen|12pm-9pm|12pm-10pm'), 'mo-th 12-23; fr-sa 12-1'],
    [table('|Kitchen|Delivery', 'Mon-Fri|12pm-9pm|5pm-10pm'), null],
    ['#Hours\n#Drive-Thru\nMon-Sun 6am-1am\n#Dining Room\nMon-Sun 10am-10pm', 'mo-su 10-22'],
    ['#Hours\n#Dining Room\nMon-Sun 10am-10pm\n#Drive-Thru\nMon-Sun 6am-1am', 'mo-su 10-22'],
    ['#Hours\nDrive-thru: Mon-Fri 8am-6pm\nLobby: Mon-Fri 9am-5pm', 'mo-fr 9-17'],
    ['#Hours\nDrive-thru\nMon-Fri 8am-6pm\nLobby\nMon-Fri 9am-5pm', 'mo-fr 9-17'],
    ['#Hours\nMon-Fri: lobby 9am-5pm, drive-up 8am-6pm', 'mo-fr 9-17'],
    ['#Hours\nMon-Sun 10am-10pm\nDrive-thru open 24 hours', 'mo-su 10-22'],
    ['#Drive-Thru\nMon-Sun 6am-1am', 'mo-su 6-1'],
  ])('%s', reads);
});

describe("a call centre's hours are not a branch's", () => {
  const hoursOf = (own, footer) =>
    extractListing(
      [
        {
          url: 'https://larkspur.example/stores/york',
          html: `<title>Larkspur Cycles York</title><main><h1>Larkspur Cycles York</h1>
            <address>3 Mint Yard, York YO1 7HH</address><p>Tel 01904 496303</p>${own}</main><footer>${footer}</footer>`,
        },
      ],
      { country: 'GB' },
    ).hours;

  test.each([
    '<p>Call centre: 0113 496 0999</p><p>Mon-Sun 8am-8pm</p>',
    '<p>Customer services 0113 496 0999, open Monday to Friday 8am-8pm</p>',
    '<h4>Customer care</h4><p>0113 496 0999</p><p>Opening hours</p><p>Mon-Fri 8am-8pm</p>',
  ])('%s', (footer) => {
    expect(hoursOf('', footer)).toBeNull();
    expect(hoursOf('<p>Tue-Sat 10am-6pm</p>', footer)).toEqual(week('tu-sa 10-18'));
    if (!footer.includes('Opening hours')) expect(hoursOf(footer, '')).toBeNull();
  });
});

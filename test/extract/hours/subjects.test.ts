import { describe, expect, test } from 'vitest';
import { read, week } from './read.js';

const reads = (_, text, hours) => expect(read(text)?.hours ?? null).toEqual(week(hours));

describe('meals', () => {
  test.each([
    [
      'lunch and dinner under headings',
      '#Hours\n#Lunch\nTue-Fri 11:30am-2pm\n#Dinner\nTue-Sun 5pm-10pm',
      'tu-fr 11:30-14,17-22; sa-su 17-22',
    ],
    [
      'lunch, dinner and brunch on lines',
      'Lunch: Mon-Fri 12-3pm\nDinner: Mon-Sat 6-10pm\nBrunch: Sat & Sun 10am-3pm',
      'mo-fr 12-15,18-22; sa 10-15,18-22; su 10-15',
    ],
    [
      'meals under their days',
      'Tuesday - Saturday\nLunch 12pm - 2pm\nDinner 6pm - 9pm\nSunday\n12pm - 4pm',
      'tu-sa 12-14,18-21; su 12-16',
    ],
    ['a meal within the day', 'Open daily 8am-10pm\nBreakfast Mon-Fri 8am-11am', 'mo-su 8-22'],
    ['one meal alone', 'Lunch is served Monday to Friday 12-3pm', null],
    [
      'a meal that a day lacks',
      '#Hours\nLunch\nMon-Fri 12-2pm\nSat closed\nDinner\nMon-Sat 6-10pm',
      'mo-fr 12-14,18-22; sa 18-22',
    ],
  ])('%s', reads);
});

describe('the times of other things', () => {
  test.each([
    [
      'a kitchen under its heading',
      '#Opening hours\nMon-Sun 11am-11pm\n#Kitchen hours\nMon-Sat 12pm-9pm\nSun 12pm-6pm',
      'mo-su 11-23',
    ],
    ['a kitchen first', 'Food served:\nMon-Sat 12-9pm\nBar:\nMon-Sat 11am-11pm', 'mo-sa 11-23'],
    [
      'a kitchen in brackets',
      'Mon-Thu 12-11pm (kitchen 12-9pm), Fri-Sat 12pm-1am (last orders 11pm)',
      'mo-th 12-23; fr-sa 12-1',
    ],
    [
      'a kitchen under each day',
      'Mon-Thu 12-11pm\nKitchen until 9pm\nFri-Sat 12pm-1am\nKitchen until 10pm',
      'mo-th 12-23; fr-sa 12-1',
    ],
    [
      'a business called a kitchen',
      '<title>Marlow Kitchen</title><p>Marlow Kitchen is open Tuesday to Sunday 9am-4pm</p>',
      'tu-su 9-16',
    ],
    ['happy hour before its times', 'Happy Hour Mon-Fri 4-6pm', null],
    ['happy hour after its times', 'Mon-Fri 4-6pm happy hour', null],
    [
      'happy hour among the hours',
      '#Hours\nMon-Sat 11am-10pm\nHappy hour: Mon-Fri 3-6pm\nClosed Sunday',
      'mo-sa 11-22; su off',
    ],
    [
      'happy hour after its times, among the hours',
      '#Hours\nMon-Sat 11am-10pm\nMon-Fri 3-6pm Happy Hour',
      'mo-sa 11-22',
    ],
    ['a phone line', 'Our phone lines are open Monday to Friday 8am-8pm', null],
    ['deliveries', '#Lieferzeiten\nMo-So 17-22 Uhr\n#Öffnungszeiten\nMo-So 11-23 Uhr', 'mo-su 11-23'],
    ['check-in', 'Check-in daily 3pm - 9pm', null],
    [
      'a timetable',
      'Monday\n9:00-10:00 Pilates\n18:00-19:00 Spin\nTuesday\n9:30-10:30 Barre\nWednesday\n18:00-19:00 Spin\nFriday\n7:00-8:00 Spin',
      null,
    ],
    ['an event', 'Join us on Friday 7pm-10pm for a night of songs', null],
    ['call-outs round the clock', '#Opening hours\nMon-Fri 8am-5pm\n24/7 emergency service', 'mo-fr 8-17'],
    ['call-outs alone', 'Available 24/7 for burst pipes', null],
    ['a reception, where there is nothing else', 'Reception: daily 7am-10pm', 'mo-su 7-22'],
    ['a reception beside the hours', '#Reception hours\nMon-Fri 9-4\n#Opening hours\nMon-Fri 7am-9pm', 'mo-fr 7-21'],
    ['numbers that are no times', 'Delivered in 2-3 working days. Ages 5-12, Mon-Fri £10-15.', null],
    ['a link above the hours', '<ul><li><a href="/e">Events</a></li></ul><p>Mon-Fri 9am-5pm</p>', 'mo-fr 9-17'],
    ['two branches', '#Opening hours\nNorthgate\nMon-Fri 9-5\nSouthside\nMon-Fri 10-6', null],
    ['an offer under the hours', '#Hours\nMon-Sat 11am-10pm\nKids eat free Tuesdays 4pm-8pm', 'mo-sa 11-22'],
  ])('%s', reads);
});

describe('seasons', () => {
  test.each([
    [
      'the season that it is',
      '#Opening hours\nApril - October\nDaily 9am-6pm\nNovember - March\nSat-Sun 10am-4pm',
      'sa-su 10-16',
    ],
    [
      'seasons on their lines',
      'Sommer (1. April bis 31. Oktober): Mo-Sa 8-19 Uhr\nWinter (1.11. - 31.3.): Mo-Fr 9-17 Uhr',
      'mo-fr 9-17',
    ],
    ['only another season', 'Open May to September, daily 10am-5pm', null],
    ['a day for a season', 'Mon-Fri 9am-5pm\nSat 9am-1pm (April-September)\nSun closed', 'mo-fr 9-17; su off'],
    ['seasons with no dates', '#Summer hours\nMon-Sat 9-8\n#Winter hours\nMon-Fri 10-4', null],
    ["a feast's week", '#Opening hours\nMon-Fri 9-5\n#Christmas opening hours\nMon-Fri 10-2', 'mo-fr 9-17'],
    ['a feast among the days', 'Mon-Sun 9am-5pm\nClosed Easter Sunday and Good Friday', 'mo-su 9-17'],
    ['a feast with times', 'Mon-Sun 9am-5pm\nGood Friday\n10am-2pm', 'mo-su 9-17'],
  ])('%s', reads);
});

describe('names and notices', () => {
  test.each([
    [
      'a house number under times that come first',
      '9am-5pm\nMon-Fri\nClosed\nSun\n14-3 Larch Way',
      'mo-fr 9-17; su off',
    ],
    ['a street named for a season', '4 Spring Street\nMon-Fri 9am-5pm', 'mo-fr 9-17'],
    ['a town named for a season', 'Winter Haven | Mon-Fri 9am-5pm', 'mo-fr 9-17'],
    ['a street named for a market', '4 Market Place\nMon-Fri 9am-5pm', 'mo-fr 9-17'],
    ['a street named for a month', 'Via IV Novembre 12\nLunedì-Venerdì 9:00-18:00', 'mo-fr 9-18'],
    ['a street named for a day', 'Quinta do Pinhal\nSegunda a Quarta 9h-18h', 'mo-we 9-18'],
    ['a kind of cooking', 'Cuisine traditionnelle, ouvert du mardi au samedi de 12h à 22h', 'tu-sa 12-22'],
    ['Saturdays of long weekends', 'Mon-Sat 9am-5pm\nClosed Saturdays of long weekends', 'mo-sa 9-17'],
    ['bank holiday Saturdays', 'Mon-Sat 9am-5pm\nClosed bank holiday Saturdays', 'mo-sa 9-17'],
    ['a notice for one day', 'Mon-Sat 9am-5pm\nSorry folks, closed on Saturday for a family wedding', 'mo-sa 9-17'],
    [
      'opening again after lunch',
      'We are open Monday to Friday from 8am to noon, closed for lunch, and again from 1pm to 5pm.',
      'mo-fr 8-12,13-17',
    ],
    ['a break between two shifts', 'Mo-Fr 8-12 Uhr\nMittagspause\n14-18 Uhr', 'mo-fr 8-12,14-18'],
    ['days in unknown words, and then a Saturday', '#Hours\nSchool days throughout: 9am-5pm\nSaturday 9am-1pm', null],
    ['times with no days, and then a Saturday', '#Hours\n9am-5pm\nSaturday: 9am-1pm', null],
    ['Portuguese ordinals with a dot', 'De 3.ª a 6.ª feira: 10h às 19h\nSábado: 9h às 14h', 'tu-fr 10-19; sa 9-14'],
    ["a plug-in's closed day", 'Mon-Sat 09:00-17:00\nSun 00:00-00:00', 'mo-sa 9-17; su off'],
    ['a heading with a date', '#Öffnungszeiten ab 1. März 2024\nMo-Fr 9-18 Uhr', 'mo-fr 9-18'],
    ["a heading with the business's name", '#Opening hours at Larkspur Cycles\nTue-Sat 10-6', 'tu-sa 10-18'],
    ['a heading about holidays too', '#Opening hours and bank holidays\nTue-Sat 10-6', 'tu-sa 10-18'],
    ['meals under open daily', 'Open daily\nLunch 11am-3pm\nDinner 5pm-10pm', 'mo-su 11-15,17-22'],
    ["meals on the days' lines", 'Mon-Fri lunch 12-3\nMon-Sat dinner 6-10', 'mo-fr 12-15,18-22; sa 18-22'],
    ['a brunch after the dinners', '#Hours\nDinner\nTue-Sat 5-10pm\nSunday Brunch\n10am-2pm', 'tu-sa 17-22; su 10-14'],
    ['a closing time for each group of days', 'Open from 11am daily\nKitchen closes at 9pm', null],
    ['sales and service', '#Sales hours\nMon-Sat 9am-7pm\n#Service hours\nMon-Fri 7am-5pm', 'mo-sa 9-19'],
    ['emergencies after the week', '#Hours\nMon-Fri: 8am-5pm\nSat-Sun: Emergency service only\n24 hours', 'mo-fr 8-17'],
    ['an hour for walk-ins', '#Hours\nMon-Fri 8am-6pm\nWalk-ins: Mon-Fri 8am-9am', 'mo-fr 8-18'],
    ["a dentist's own days", '#Hours\nMon-Fri 8am-6pm\n#Dr Okafor\nTue & Thu 9am-1pm', 'mo-fr 8-18'],
    ['a reply time', 'We reply within 24 hours, Monday to Friday', null],
    ['an order deadline', 'Order by 2pm Monday to Friday for dispatch that day', null],
    ['a copyright between days and a price', 'Open Tuesday - Saturday\nCuts 25.00 - 45.00', null],
    ['a price after the days', 'Tuesday - Friday\nSet lunch 14.50 - 19.50 €', null],
    ['a workshop that is an event', 'Pottery workshop Saturday 10am-1pm', null],
    ['a workshop that is the premises', 'Workshop: Mon-Fri 8am-5pm', 'mo-fr 8-17'],
    ['a grand opening', '#Grand opening\nSaturday 10am-2pm', null],
  ])('%s', reads);
});

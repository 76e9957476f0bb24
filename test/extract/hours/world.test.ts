import { describe, expect, test } from 'vitest';
import { read, table, week } from './read.js';

/** What a page writes, and the week that it means; `null` where it gives none. */
const WRITTEN = {
  PL: [
    ['#Godziny otwarcia\npon. - pt.: 9.00 - 17.00\nsob.: 9 - 13\nniedz.: nieczynne', 'mo-fr 9-17; sa 9-13; su off'],
    ['Zapraszamy od poniedziałku do piątku w godz. od 8:00 do 16:00', 'mo-fr 8-16'],
    ['Czynne od poniedziałku do soboty od 9 do 18', 'mo-sa 9-18'],
    ['#Godziny otwarcia\nPn-Pt 10-18\nSb 10-14\nNd zamknięte', 'mo-fr 10-18; sa 10-14; su off'],
    ['#Godziny otwarcia\nCzynne całodobowo', 'mo-su 0-24'],
    ['Doba hotelowa trwa od 15:00 do 11:00', null],
    ['#Dowóz\npon-pt 12:00-20:00', null],
  ],
  CZ: [
    ['#Otevírací doba\nPo – Pá 8:00 – 12:00, 13:00 – 17:00\nSo dle objednání\nNe zavřeno', 'mo-fr 8-12,13-17; su off'],
    [
      '#Ordinační hodiny\nPondělí 7.30 - 15.00 hod.\nÚterý 12 - 18 hod.\nStředa neordinujeme',
      'mo 7:30-15; tu 12-18; we off',
    ],
    ['#Otevírací doba\nPo - Pá 8-16\nSobota: po individuální domluvě\nNeděle: zavřeno', 'mo-fr 8-16; su off'],
    ['Otevřeno denně od 11 do 22 hodin', 'mo-su 11-22'],
    ['Polední menu po-pá 11:00-14:00', null],
  ],
  SK: [['#Otváracie hodiny\nPo - Pi: 9:00 - 18:00\nSo - Ne: zatvorené', 'mo-fr 9-18; sa-su off']],
  SE: [
    ['#Öppettider\nMån–tors kl. 10–18\nFre 10–16\nLör–sön stängt', 'mo-th 10-18; fr 10-16; sa-su off'],
    ['#Öppettider\nVardagar 08.00-17.00\nLunchstängt 12.00-13.00', 'mo-fr 8-12,13-17'],
    ['#Telefontider\nMån–fre 08–09', null],
  ],
  DK: [
    [
      '#Åbningstider\nMandag - torsdag kl. 8.00 - 16.00\nFredag kl. 8 - 14\nLørdag og søndag lukket',
      'mo-th 8-16; fr 8-14; sa-su off',
    ],
    ['Vi har åbent alle hverdage fra kl. 9 til 17', 'mo-fr 9-17'],
    ['Telefontid alle hverdage kl. 8.00-9.00', null],
  ],
  NO: [
    ['#Åpningstider\nMan-fre: 09-20\nLør: 10-18\nSøn: Stengt', 'mo-fr 9-20; sa 10-18; su off'],
    ['#Åpningstider\nHverdager 10-20 (10-18)', null],
  ],
  FI: [
    ['#Aukioloajat\nma-pe klo 9-17\nla 10-14\nsu suljettu', 'mo-fr 9-17; sa 10-14; su off'],
    ['Avoinna arkisin klo 8.00–16.30', 'mo-fr 8-16:30'],
    ['Olemme avoinna maanantaista perjantaihin klo 10–18', 'mo-fr 10-18'],
    ['#Aukioloajat\nMa–To 11–22\nPe–La 11–02', 'mo-th 11-22; fr-sa 11-2'],
  ],
  HU: [
    ['#Nyitvatartás\nH-P: 8:00-18:00\nSzo: 9-13\nV: zárva', 'mo-fr 8-18; sa 9-13; su off'],
    ['Nyitvatartás: H-P 9-17-ig, Szo 9-12-ig', 'mo-fr 9-17; sa 9-12'],
    ['Nyitva: hétfőtől péntekig 9-től 17 óráig', 'mo-fr 9-17'],
    ['#Nyitvatartás\nKeddtől vasárnapig 12:00-tól 22:00-ig\nHétfő: szünnap', 'mo off; tu-su 12-22'],
    ['#Rendelési idő\nH, Sze: 14-19\nK, Cs: 8-13', 'mo,we 14-19; tu,th 8-13'],
  ],
  RO: [
    ['#Program\nL-V: 09:00 - 20:00\nS: 09:00 - 14:00\nD: închis', 'mo-fr 9-20; sa 9-14; su off'],
    ['Program: de luni până vineri, între orele 8:00 și 16:00', 'mo-fr 8-16'],
    ['Livrări zilnic 10:00-22:00', null],
  ],
  GR: [
    [
      '#ΩΡΑΡΙΟ ΛΕΙΤΟΥΡΓΙΑΣ\nΔευτέρα έως Παρασκευή 9:00 π.μ. - 5:00 μ.μ.\nΣάββατο & Κυριακή: Κλειστά',
      'mo-fr 9-17; sa-su off',
    ],
    ['#Ωράριο\nΔευ, Τετ: 09:00-15:00\nΤρι, Πεμ, Παρ: 09:00-14:00 & 17:30-21:00', 'mo,we 9-15; tu,th,fr 9-14,17:30-21'],
  ],
  TR: [
    [
      '#Çalışma Saatleri\nHafta içi: 09:00 - 19:00\nCumartesi: 09.00 - 14.00\nPazar: Kapalı',
      'mo-fr 9-19; sa 9-14; su off',
    ],
    ["Pazartesiden Cumaya 09:00'dan 18:00'e kadar açığız", 'mo-fr 9-18'],
    ['Pazar hariç her gün 10:00-20:00 arası açığız', 'mo-sa 10-20; su off'],
    ['#Çalışma Saatleri\nPzt - Cmt: 08:30 - 18:00', 'mo-sa 8:30-18'],
    ['7/24 destek hattı', null],
  ],
  JP: [
    ['営業時間：10:00〜19:00\n定休日：火曜日', 'mo,we-su 10-19; tu off'],
    [
      table('営業時間|平日 １０：００～２０：００<br>土日祝 ９：００～１８：００', '定休日|毎週月曜日'),
      'mo off; tu-fr 10-20; sa-su 9-18',
    ],
    [
      '#診療時間\n月～金 午前9時～午後6時30分\n土曜 9時～12時半\n休診日 日曜・祝日',
      'mo-fr 9-18:30; sa 9-12:30; su off',
    ],
    ['#営業時間\n火〜土 18:00〜26:00（L.O. 25:00）\n日・月定休', 'mo,su off; tu-sa 18-2'],
    [
      table('診療時間|月|火|水|木|金|土|日・祝', '9:00～12:00|●|●|●|－|●|●|／', '15:00～19:00|●|●|●|－|●|×|／'),
      'mo-we,fr 9-12,15-19; th,su off; sa 9-12',
    ],
    [table('診療時間|月|火|水|木|金|土', '9:00～12:00|●|●|●|●|●|▲'), 'mo-fr 9-12'],
    ['営業時間 11:00〜22:00 年中無休', 'mo-su 11-22'],
    ['営業時間 9:00〜18:00（日曜・祝日を除く）', 'mo-sa 9-18; su off'],
    ['営業時間 ランチ 11:30〜14:00 ディナー 17:00〜22:00\n定休日 水曜日', 'mo-tu,th-su 11:30-14,17-22; we off'],
    [table('営業時間|10:00〜19:00', '定休日|なし'), 'mo-su 10-19'],
    ['チェックイン 15:00〜22:00', null],
    ['水道工事は9:00〜17:00に行います', null],
    ['営業時間 10:00〜19:00\n定休日 不定休\n駐車場 なし', null],
  ],
  BR: [
    ['#Horário de atendimento\nSegunda à sexta-feira, das 8h às 18h\nSábado das 8h às 12h30', 'mo-fr 8-18; sa 8-12:30'],
  ],
  MX: [['#Horario\nLunes a viernes de 9:00 a.m. a 7:00 p.m.\nSábados de 9:00 a 14:00 hrs.', 'mo-fr 9-19; sa 9-14']],
  AR: [['#Horarios de atención\nLunes a viernes de 9 a 13 y de 16 a 20 hs.', 'mo-fr 9-13,16-20']],
  IN: [
    ['#Timings\nMon - Sat: 10.00 AM to 1.00 PM & 5.00 PM to 8.30 PM\nSunday: Holiday', 'mo-sa 10-13,17-20:30; su off'],
  ],
  ZA: [['#Trading hours\nMon - Fri: 08h00 - 17h00\nSat: 08h00 - 13h00', 'mo-fr 8-17; sa 8-13']],
  US: [
    ['#Hours\nOpen twenty-four hours a day, seven days a week', 'mo-su 0-24'],
    ['#Hours\nWe are open all day, every day', null],
    ['We are open 24 hours a day, 365 days a year', 'mo-su 0-24'],
    [
      '#Hours\nMonday - Friday\nOpen: 9:00 AM\nClose: 5:00 PM\nSaturday\nOpen: 10:00 AM\nClose: 2:00 PM',
      'mo-fr 9-17; sa 10-14',
    ],
    [
      table('Day|Open|Close', 'Monday|9am|5pm', 'Tuesday|9am|6pm', 'Wednesday|Closed|Closed'),
      'mo 9-17; tu 9-18; we off',
    ],
    [
      `<h3>Hours</h3>${table('|Mon|Tue|Wed|Thu', 'Open|9:00|9:00|Closed|10:00', 'Close|17:00|18:00|Closed|20:00')}`,
      'mo 9-17; tu 9-18; we off; th 10-20',
    ],

    ['Breakfast served all day, every day', null],
  ],
};

describe.each(Object.entries(WRITTEN))('%s', (country, cases) => {
  test.each(cases)('%s', (text, expected) => expect(read(text, country)?.hours ?? null).toEqual(week(expected)));
});

test.each([
  ['PL', 'Nieczynne od 24 grudnia do 26 grudnia'],
  ['FI', 'Suljettu 24.–26. joulukuuta'],
  ['HU', 'Zárva: 2026.12.24. - 2026.12.26.'],
  ['TR', '24 - 26 Aralık kapalıyız'],
  ['JP', '12月24日(木)〜12月26日(土) 臨時休業'],
])('a closure in %s: %s', (country, text) => {
  expect(read(text, country)?.specialHours).toEqual([{ from: '2026-12-24', through: '2026-12-26', spans: [] }]);
});

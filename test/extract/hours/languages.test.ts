import { describe, expect, test } from 'vitest';
import { read, week } from './read.js';

const reads = (_, text, hours) => expect(read(text)?.hours ?? null).toEqual(week(hours));

describe('German', () => {
  test.each([
    ['dots and Uhr', 'Mo. - Fr. 9.30 - 18.30 Uhr\nSa. 9 - 14 Uhr', 'mo-fr 9:30-18:30; sa 9-14'],
    [
      'mornings for all, afternoons for some',
      '#Sprechzeiten\nMo-Fr 8-12 Uhr\nMo, Di, Do 15-18 Uhr\nund nach Vereinbarung',
      'mo,tu,th 8-12,15-18; we,fr 8-12',
    ],
    ['a day of rest', 'Täglich von 11:30 bis 22:00 Uhr, Dienstag Ruhetag', 'mo,we-su 11:30-22; tu off'],
    [
      'a day of rest and no other days',
      '#Öffnungszeiten\n11.30 - 14.00 Uhr und 17.30 - 22.00 Uhr\nRuhetag: Montag',
      'mo off; tu-su 11:30-14,17:30-22',
    ],
    ['Sundays and holidays', 'Di–Sa 17–23 Uhr\nSonn- und Feiertage 11–21 Uhr', 'tu-sa 17-23; su 11-21'],
    [
      'a closed afternoon',
      'Mo-Fr 8:30-12:30 u. 14:30-18:00\nMittwochnachmittag geschlossen',
      'mo,tu,th,fr 8:30-12:30,14:30-18; we 8:30-12:30',
    ],
    ['a closed afternoon with no noon', 'Mo-Fr 8-18 Uhr\nMittwoch nachmittags geschlossen', 'mo-tu,th-fr 8-18'],
    ['slashes', 'Mo/Di/Do 8-12/14-18\nMi+Fr 8-13', 'mo,tu,th 8-12,14-18; we,fr 8-13'],
    [
      'am before a day',
      'Geöffnet von 9 bis 12 am Samstag und von 9 bis 18 am Montag bis Freitag',
      'mo-fr 9-18; sa 9-12',
    ],
    ['a break', 'Montag bis Freitag 8 bis 18 Uhr\nMittagspause 12 bis 13 Uhr', 'mo-fr 8-12,13-18'],
    ['a kitchen', 'Mi-So 11-23 Uhr\nWarme Küche 11:30-14 und 17-21 Uhr\nMo & Di Ruhetag', 'we-su 11-23; mo-tu off'],
    ['an evening with no end', 'Di-So 11:30-14:00 und ab 17:30 Uhr', null],
    ['a day with no end', '#Öffnungszeiten\nDi-Sa ab 17 Uhr\nSo 11-22 Uhr', 'su 11-22'],
    [
      'labelled halves',
      '#Ordinationszeiten\nVormittags: Mo - Fr 8:00 - 12:00\nNachmittags: Di, Do 14:00 - 17:00',
      'mo,we,fr 8-12; tu,th 8-12,14-17',
    ],
    ['a dot after the range', 'Mo.–Do.: 8.00–12.00, 13.00–17.00. Fr.: 8.00–12.00.', 'mo-th 8-12,13-17; fr 8-12'],
  ])('%s', reads);
});

describe('French', () => {
  test.each([
    ['a split shift', 'Du mardi au samedi de 9h à 12h30 et de 14h à 19h', 'tu-sa 9-12:30,14-19'],
    ['spaces round the h', 'Lundi au vendredi : 8 h 30 à 17 h\nSamedi : fermé', 'mo-fr 8:30-17; sa off'],
    ['slashes', 'Lun - Ven 9h/12h - 14h/18h', 'mo-fr 9-12,14-18'],
    ['dashes throughout', 'Mar-Sam : 9h00-12h00 - 14h00-18h00', 'tu-sa 9-12,14-18'],
    [
      'closed services',
      'Ouvert tous les jours de 12h à 14h et de 19h à 22h\nFermé le dimanche soir et le lundi',
      'tu-sa 12-14,19-22; su 12-14; mo off',
    ],
    [
      'excepted services',
      'Ouvert 7j/7 sauf samedi midi et dimanche, 12h-14h30 / 19h-23h',
      'mo-fr 12-14:30,19-23; sa 19-23; su off',
    ],
    ['noon and midnight', 'Ouvert du mercredi au dimanche de midi à minuit', 'we-su 12-24'],
    [
      'services apart',
      '#Horaires\nLe midi du lundi au vendredi de 12h à 14h\nLe soir du jeudi au samedi de 19h à 22h',
      'mo-we 12-14; th-fr 12-14,19-22; sa 19-22',
    ],
    ['both services named', 'Ouvert du mardi au samedi midi et soir\n12h-14h et 19h-21h30', 'tu-sa 12-14,19-21:30'],
    [
      'a sentence',
      'Le salon vous accueille les mardis, jeudis et vendredis de 9h à 19h, le mercredi de 9h à 12h et le samedi de 8h30 à 17h non-stop.',
      'tu,th,fr 9-19; we 9-12; sa 8:30-17',
    ],
    [
      'a Saturday morning',
      'Du lundi au vendredi 8h-12h 14h-18h\nLe samedi matin de 9h à 12h',
      'mo-fr 8-12,14-18; sa 9-12',
    ],
  ])('%s', reads);
});

describe('Spanish', () => {
  test.each([
    [
      'a split shift',
      'De lunes a viernes de 9:30 a 13:30 h. y de 16:30 a 20:00 h. Sábados de 10 a 14 h.',
      'mo-fr 9:30-13:30,16:30-20; sa 10-14',
    ],
    ['letters', '#Horario\nL-V: 9:00-20:00\nS: 9:00-14:00\nD: cerrado', 'mo-fr 9-20; sa 9-14; su off'],
    ['spoken times', 'Lunes a viernes de 10 a 2 y de 5 a 8', 'mo-fr 10-14,17-20'],
    ['mornings and afternoons', 'Lunes a Viernes\nMañanas: 9:00 a 14:00\nTardes: 16:00 a 19:00', 'mo-fr 9-14,16-19'],
    [
      'a closed evening',
      'Martes a domingo: 13:00 - 16:00 | 20:00 - 00:00\nDomingo noche y lunes cerrado',
      'tu-sa 13-16,20-24; su 13-16; mo off',
    ],
    ['until 24 hours', 'Abierto todos los días de 10 a 24 horas', 'mo-su 10-24'],
    [
      'eves of holidays',
      'Domingo a jueves 12:00 a 24:00\nViernes, sábados y vísperas de festivo 12:00 a 02:00',
      'mo-th,su 12-24; fr-sa 12-2',
    ],
    ['a day of rest', 'Mar - Dom 13h - 23h\nLunes cerrado por descanso del personal', 'tu-su 13-23; mo off'],
  ])('%s', reads);
});

describe('Italian', () => {
  test.each([
    [
      'a sentence',
      'Siamo aperti dal lunedì al venerdì dalle ore 9.00 alle ore 13.00 e dalle 15.30 alle 19.30, il sabato dalle 9 alle 13',
      'mo-fr 9-13,15:30-19:30; sa 9-13',
    ],
    ['decimal commas', 'Mar-Sab 8,30-12,30 / 15,00-19,30', 'tu-sa 8:30-12:30,15-19:30'],
    ['slashes', 'Lunedì/Venerdì 9.00/13.00 - 15.00/19.00', 'mo-fr 9-13,15-19'],
    [
      'a closed lunch',
      'Aperto tutti i giorni 12:30-15:00 e 19:30-23:30\nChiuso il lunedì a pranzo',
      'mo 19:30-23:30; tu-su 12:30-15,19:30-23:30',
    ],
    [
      'meals and a closing day',
      '#Orari\nPranzo: 12:00 - 14:30\nCena: 19:00 - 22:30\nChiuso il martedì',
      'mo,we-su 12-14:30,19-22:30; tu off',
    ],
    ['apostrophes for accents', "LUNEDI' - VENERDI' 9:00 - 18:00 orario continuato", 'mo-fr 9-18'],
  ])('%s', reads);
});

describe('Dutch', () => {
  test.each([
    ['t/m', 'ma t/m vr 08.30 - 17.30 uur\nza 09.00 - 16.00 uur\nzo gesloten', 'mo-fr 8:30-17:30; sa 9-16; su off'],
    [
      'the Flemish u',
      'Van dinsdag tot en met zaterdag van 9u tot 12u30 en van 13u30 tot 18u',
      'tu-sa 9-12:30,13:30-18',
    ],
    [
      'an evening as well',
      'Di - za 9.00 - 17.30\nDonderdagavond 19.00 - 21.00',
      'tu,we,fr,sa 9-17:30; th 9-17:30,19-21',
    ],
    [
      'late shopping',
      'Maandag 13:00 - 18:00\nDinsdag t/m vrijdag 9:00 - 18:00\nKoopavond donderdag tot 21:00',
      'mo 13-18; tu,we,fr 9-18; th 9-21',
    ],
    ['working days', 'Wij zijn op werkdagen geopend van 8:00 tot 17:00 uur.', 'mo-fr 8-17'],
  ])('%s', reads);
});

describe('Portuguese', () => {
  test.each([
    [
      'feira',
      'Segunda-feira a Sexta-feira: 09h00 às 13h00 e das 14h30 às 19h00\nSábado: 9h-13h',
      'mo-fr 9-13,14:30-19; sa 9-13',
    ],
    ['numbered days', '2ª a 6ª feira das 9h às 18h\nEncerra ao sábado e domingo', 'mo-fr 9-18; sa-su off'],
    [
      'a closed dinner',
      'Ter a Dom: 12h00 – 15h00 | 19h00 – 23h00\nEncerrado domingo ao jantar e segunda-feira',
      'tu-sa 12-15,19-23; su 12-15; mo off',
    ],
    ['working days', 'Dias úteis das 8:30 às 17:30', 'mo-fr 8:30-17:30'],
  ])('%s', reads);
});

describe('two languages', () => {
  test.each([
    [
      'days in both',
      'Montag / Monday 9-18\nDienstag / Tuesday 9-18\nMittwoch / Wednesday geschlossen / closed',
      'mo-tu 9-18; we off',
    ],
    ['ranges in both', 'Lundi - Vendredi / Maandag - Vrijdag 10:00 - 18:00', 'mo-fr 10-18'],
  ])('%s', reads);
});

describe('more wordings', () => {
  test.each([
    [
      'German: a heading that is a sentence',
      'Wir sind für Sie da:\nMontag – Freitag\n07:30 – 12:00 Uhr\n13:00 – 17:00 Uhr\nSamstag nach Vereinbarung',
      'mo-fr 7:30-12,13-17',
    ],
    [
      'German: the day of rest first',
      'Montag und Dienstag Ruhetag\nMittwoch bis Sonntag 11.00 Uhr – 22.00 Uhr',
      'mo-tu off; we-su 11-22',
    ],
    ['German: no day of rest', 'Kein Ruhetag\nMontag bis Sonntag 11-22 Uhr', 'mo-su 11-22'],
    ['German: warm food throughout', '#Öffnungszeiten\nDi-So 11-22 Uhr durchgehend warme Küche', 'tu-su 11-22'],
    ['German: a private party', 'Mo-Sa 11-22 Uhr\nAm 12.12. geschlossene Gesellschaft', 'mo-sa 11-22'],
    [
      'German: a phone hour',
      '#Sprechzeiten\nMo-Fr 9-12 Uhr\nTelefonisch erreichen Sie uns Mo-Fr 8-9 Uhr',
      'mo-fr 9-12',
    ],
    [
      'German: an afternoon by appointment',
      'Mo-Fr 8-12 Uhr\nMo, Di 14-18 Uhr\nDo nachmittags nach Vereinbarung',
      'mo-tu 8-12,14-18; we-fr 8-12',
    ],
    ['German: raised minutes', '<p>Mo-Fr 9<sup>00</sup> - 18<sup>30</sup> Uhr</p>', 'mo-fr 9-18:30'],
    ['German: minutes that could be a month', 'Mo-Fr 8.10 - 12.10 Uhr', 'mo-fr 8:10-12:10'],
    [
      'German: a time that ends a sentence',
      'Geöffnet Mo-Fr von 8.00 bis 18.00. Samstags von 8.00 bis 12.00.',
      'mo-fr 8-18; sa 8-12',
    ],
    ['French: times before days', 'De 9h à 19h du lundi au samedi', 'mo-sa 9-19'],
    [
      'French: a weekly closure',
      '#Horaires\n12h00 - 14h00 / 19h00 - 22h00\nFermeture hebdomadaire : dimanche et lundi',
      'mo,su off; tu-sa 12-14,19-22',
    ],
    [
      'French: from one service to another',
      'Ouvert du mardi soir au dimanche midi\n12h-14h et 19h-22h',
      'tu 19-22; we-sa 12-14,19-22; su 12-14',
    ],
    [
      'French: an exception in brackets',
      'Du lundi au samedi (sauf le mercredi) de 9h à 18h',
      'mo-tu,th-sa 9-18; we off',
    ],
    [
      'French: a dash and a space',
      'Lundi : 14 h - 19 h\nMardi - Samedi : 9 h - 12 h 14 h - 19 h',
      'mo 14-19; tu-sa 9-12,14-19',
    ],
    ['French: noon as a label', 'Du mardi au samedi\nMidi : 12h00 - 14h00\nSoir : 19h00 - 22h00', 'tu-sa 12-14,19-22'],
    [
      'French: a closed morning',
      'Du lundi au samedi 9h-12h et 14h-19h. Fermé le lundi matin.',
      'mo 14-19; tu-sa 9-12,14-19',
    ],
    ['Spanish: the part after the times', 'Lunes a viernes de 9 de la mañana a 6 de la tarde', 'mo-fr 9-18'],
    [
      'Spanish: opening by appointment',
      'Lunes a jueves de 9:00 a 20:00 con cita previa\nViernes de 9:00 a 15:00',
      'mo-th 9-20; fr 9-15',
    ],
    [
      'Spanish: closed afternoons',
      'Lunes a sábado 10:00-14:00 y 17:00-20:30\nSábados tarde cerrado',
      'mo-fr 10-14,17-20:30; sa 10-14',
    ],
    [
      "Spanish: a kitchen's hours as well",
      'Horario: de martes a domingo de 12:00 a 00:00\nHorario de cocina: 13:00 a 16:00 y 20:00 a 23:00',
      'tu-su 12-24',
    ],
    [
      'Italian: lunch and dinner in a sentence',
      'Aperti da martedì a domenica a pranzo dalle 12 alle 15 e a cena dalle 19 alle 23',
      'tu-su 12-15,19-23',
    ],
    [
      'Italian: a closed morning',
      'Lunedì mattina chiuso\nLun - Sab 9:00-13:00 | 16:00-20:00',
      'mo 16-20; tu-sa 9-13,16-20',
    ],
    ['Dutch: a Sunday a month', 'ma-za 9:00-18:00\nElke laatste zondag van de maand 12:00-17:00', 'mo-sa 9-18'],
    [
      'Dutch: a break',
      'Maandag t/m vrijdag 8.00 - 17.00 uur\nTussen 12.30 en 13.30 uur gesloten',
      'mo-fr 8-12:30,13:30-17',
    ],
    ['Portuguese: capitals and a dash', 'SEG - SÁB | 10H - 20H', 'mo-sa 10-20'],
    [
      'Portuguese: two meals',
      'Almoço: 12h às 15h\nJantar: 19h às 22h30\nAberto de terça a domingo',
      'tu-su 12-15,19-22:30',
    ],
  ])('%s', reads);
});

import { entriesOf } from './word-list.js';

/** The months' folded names in 23 languages, as they stand in a date, and their usual short forms. */
const MONTH_NAMES = [
  `january, jan, januar, janner, janvier, janv, enero, ene, gennaio, gen, januari, janeiro, stycznia, styczen, ledna,
    leden, januara, tammikuuta, ianuarie, ιανουαριου, ocak, января, январь, янв, січня, януари, gener, jaenner`,
  `february, feb, februar, fevrier, fevr, febrero, febbraio, februari, fevereiro, fev, lutego, luty, unora, unor,
    februara, helmikuuta, februarie, φεβρουαριου, subat, февраля, февраль, февр, лютого, февруари, febrer, feber,
    febr`,
  `march, mar, marz, mars, marzo, maart, mrt, marco, marca, marzec, brezna, brezen, marec, marts, maaliskuuta,
    marcius, martie, μαρτιου, mart, марта, март, мар, березня, marc, maret, maerz, mrz, maa`,
  `april, apr, avril, avr, abril, abr, aprile, kwietnia, kwiecien, dubna, duben, aprila, huhtikuuta, aprilis,
    aprilie, απριλιου, nisan, апреля, апрель, апр, квітня, април`,
  `may, mai, mayo, maggio, mag, mei, maio, maja, maj, kvetna, kveten, toukokuuta, majus, μαιου, mayis, мая, маи,
    травня, maig`,
  `june, jun, juni, juin, junio, giugno, giu, junho, czerwca, czerwiec, cervna, cerven, juna, kesakuuta, junius,
    iunie, ιουνιου, haziran, июня, июнь, июн, червня, юни, juny`,
  `july, jul, juli, juillet, juil, julio, luglio, lug, julho, lipca, lipiec, cervence, cervenec, jula, heinakuuta,
    julius, iulie, ιουλιου, temmuz, июля, июль, июл, липня, юли, juliol`,
  `august, aug, aout, agosto, ago, augustus, sierpnia, sierpien, srpna, srpen, augusta, augusti, elokuuta, augusztus,
    αυγουστου, agustos, августа, август, авг, серпня, agost, agustus, agu, aou`,
  `september, sep, sept, septembre, septiembre, settembre, set, setembro, wrzesnia, wrzesien, zari, septembra,
    syyskuuta, szeptember, septembrie, σεπτεμβριου, eylul, сентября, сентябрь, сент, вересня, септември, setembre,
    setiembre`,
  `october, oct, oktober, okt, octobre, octubre, ottobre, ott, outubro, out, pazdziernika, pazdziernik, rijna, rijen,
    oktobra, lokakuuta, octombrie, οκτωβριου, ekim, октября, октябрь, окт, жовтня, октомври`,
  `november, nov, novembre, noviembre, novembro, listopada, listopad, listopadu, novembra, marraskuuta, noiembrie,
    νοεμβριου, kasim, ноября, ноябрь, нояб, листопада, ноември`,
  `december, dec, dezember, dez, decembre, diciembre, dic, dicembre, dezembro, grudnia, grudzien, prosince, prosinec,
    decembra, desember, joulukuuta, decembrie, δεκεμβριου, aralik, декабря, декабрь, дек, грудня, декември, desembre,
    des`,
];

/** From 1 to 12, by folded name. */
export const MONTH_NUMBERS: ReadonlyMap<string, number> = new Map(
  MONTH_NAMES.flatMap((names, at) => entriesOf(names).map((name) => [name, at + 1] as const)),
);

/** Hours east of UTC. A name that stands for several zones, such as IST, is left out unless RFC 822 defines it. */
export const ZONES = new Map(
  Object.entries({
    z: 0,
    ut: 0,
    utc: 0,
    gmt: 0,
    wet: 0,
    west: 1,
    bst: 1,
    cet: 1,
    mez: 1,
    cest: 2,
    mesz: 2,
    eet: 2,
    sast: 2,
    eest: 3,
    msk: 3,
    hkt: 8,
    sgt: 8,
    awst: 8,
    jst: 9,
    kst: 9,
    acst: 9.5,
    aest: 10,
    acdt: 10.5,
    aedt: 11,
    nzst: 12,
    nzdt: 13,
    edt: -4,
    est: -5,
    cdt: -5,
    cst: -6,
    mdt: -6,
    mst: -7,
    pdt: -7,
    pst: -8,
    akdt: -8,
    akst: -9,
    hst: -10,
  }),
);

/** Names that stand for winter and summer time alike. */
export const SEASONAL_ZONES = new Map([
  ['et', 'America/New_York'],
  ['ct', 'America/Chicago'],
  ['mt', 'America/Denver'],
  ['pt', 'America/Los_Angeles'],
]);

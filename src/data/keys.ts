// What programmers call the parts of a place. A key is folded to its words, which are matched without the spaces.
import { LRUCache } from 'lru-cache';
import { foldWords } from '../language/fold.js';
import { entriesOf, foldList, holding, partsOf, setOf } from '../language/word-list.js';

const KEYS = {
  name: `name, title, store, shop, branch, displayname, label, heading, nom, nombre, nome, naam, nazwa, nazev, namn, navn,
    nimi, titel, titre, titulo, bezeichnung, enseigne, insegna, libelle, storename, businessname, companyname, 店名, 店舗名, 名称`,
  ref: 'id, ref, uid, uuid, code, storeid, storenumber, storeno, storecode, locationid, branchid, branchcode, shopid',
  address: `address, addresses, addr, adr, adress, adresse, adres, adresa, anschrift, direccion, domicilio, indirizzo,
    endereco, morada, osoite, cim, vicinity, postaladdress, 住所, 所在地`,
  street: `street, streetaddress, streetname, street1, address1, addr1, adresse1, addressline, addresslines, addressline1,
    addresslineone, line1, lines, thoroughfare, road, strasse, str, straat, rue, voie, calle, via, rua, logradouro, ulica, ulice,
    gata, gatuadress, gade, vej, katuosoite, utca, strada, 番地, streetandnumber, streetandhousenumber, strassehausnummer`,
  nextLine: 'address2, address3, addr2, adresse2, addressline2, addressline3, addresslinetwo, line2, line3, street2',
  houseNumber: `housenumber, houseno, housenr, streetnumber, streetno, streetnr, buildingnumber, hausnummer, hausnr, hnr,
    huisnummer, civico, numerocivico, nrdomu`,
  locality: `city, town, locality, suburb, cityname, municipality, ort, stadt, ville, commune, localite, ciudad, poblacion,
    localidad, municipio, citta, comune, localita, cidade, localidade, plaats, stad, woonplaats, miasto, miejscowosc, mesto, obec,
    postort, kaupunki, varos, oras, sehir, 市区町村`,
  region: `state, region, province, county, prov, stateprovince, statecode, provincecode, regioncode, administrativearea,
    bundesland, provincia, provincie, estado, uf, wojewodztwo, pref, prefecture, 都道府県`,
  postalCode: `postalcode, postcode, zip, zipcode, postal, plz, postleitzahl, cp, codepostal, codigopostal, cap, cep, npa, psc,
    kod, kodpocztowy, postnummer, postnr, postinumero, eircode, pincode, 郵便番号`,
  country: 'country, countrycode, countryiso, countryname, land, pays, pais, paese, nazione, kraj',
  phone: `phone, phones, phonenumber, phonenumbers, phoneno, phone1, telephone, telephones, telephonenumber, tel, telno, telnr,
    contactnumber, telefon, telefonnummer, telefono, telefone, telefoon, telefoonnummer, tlf, tfno, puhelin, 電話, 電話番号`,
  email: 'email, contactemail',
  areaCode: 'areacode, phoneprefix, phonearea, phoneareacode, vorwahl, prefisso, prefijo, ddd, kierunkowy',
  latitude: 'lat, latitude, latitud, latitudine, breitengrad, geolat, y, 緯度',
  longitude: 'lng, lon, long, longitude, longitud, longitudine, laengengrad, geolng, x, 経度',
  position:
    'coordinates, coordinate, coords, geo, geometry, position, point, latlng, latlon, latlong, lnglat, gps, geoloc',
  hours: `hours, hour, openinghours, storehours, businesshours, workinghours, openhours, opentimes, openingtimes, tradinghours,
    operatinghours, hoursofoperation, hourofoperation, openinghoursspecification, opening, openings, schedule, schedules, times,
    timings, timetable, worktime, businesstime, weekdaytext, periods, openingperiods, openperiods, offnungszeiten, oeffnungszeiten, zeiten, horaire, horaires, horario, horarios,
    orari, orario, openingstijden, openingsuren, godziny, godzinyotwarcia, oteviracidoba, oppettider, abningstider,
    apningstider, aukioloajat, nyitvatartas, 営業時間`,
  restDay: 'closeddays, closedday, closingday, holiday, regularholiday, ruhetag, 定休日',
  url: 'url, link, permalink, href, uri, path, website, web, detailurl, pageurl',
  kind: 'type, types, kind, category, categories, tags, typ, tipo, tipologia, categoria, kategorie',
  status: 'status, statut, stato',
  /** Flags that are set on a branch that may be visited, and those that may only say that it is open at this hour. */
  isShown: 'active, enabled, public, published, visible, live, aktiv, actif, activo, attivo, ativo, actief, aktywny',
  isOpen: 'open, opened, abierto, abierta, ouvert, aperto, aberto, geoffnet',
  isShut: 'closed, cerrado, cerrada, ferme, chiuso, geschlossen, gesloten',
  isHidden: `hidden, disabled, inactive, deleted, archived, draft, test, comingsoon, openingsoon, openssoon, soon, upcoming,
    stockist, dealer, reseller, retailer, partner`,
  isGone: 'permanentlyclosed, closedpermanently, permclosed, closeddown',
  isPaused: 'temporarilyclosed, closedtemporarily, tempclosed, temporaryclosed, temporaryclosure',
  opensOn: 'openingdate, opendate, openson',
} as const;

export type Role = keyof typeof KEYS;

const ROLES = new Map(
  Object.entries(KEYS).flatMap(([role, keys]) => entriesOf(foldList(keys)).map((key) => [key, role as Role] as const)),
);

/** Words that may stand beside a key's own without changing what it holds: `wpsl_store_phone`, `phoneFormatted`. */
const QUALIFIERS =
  setOf(`store, shop, branch, location, loc, place, site, outlet, restaurant, main, primary, display, formatted,
  full, short, text, html, string, raw, value, data, info, list, json, en, is, field, contact, regular, standard, weekly, default,
  physical, visiting, post, marker, map, geo, gps, name, number, local, national, international, address`);

/** These hold as the last word of any key. The others are words that too many things have. */
const TELLING: ReadonlySet<Role> = new Set<Role>([
  'address',
  'street',
  'nextLine',
  'houseNumber',
  'locality',
  'postalCode',
  'country',
  'phone',
  'latitude',
  'longitude',
  'hours',
  'isGone',
  'isPaused',
]);

/** Except these, which are of anything: `rentalPeriods`. */
const VAGUE = setOf('periods');

/** Keys of other things and people, among which no branch is sought. */
const FOREIGN =
  holding(`e ?mail*, ip, mac, mailing, billing, shipping, return*, manager, owner, author, user, customer*, review*, staff,
  team, employee*, jobs?, events?, seo, i18n, messages, translations?, labels, placeholder*, forms?, stockists, dealers, resellers,
  retailers, partners, distributors`);

/** Keys within a place whose numbers, names and times are not its own. */
const ASIDE =
  holding(`fax*, telefax, delivery, rating*, products?, offers?, images?, img, icons?, logo, photos?, gallery, thumbnail, special*,
  holidays?, exception*, extra hours, override*, today*, tomorrow, next, now, current*, pharmacy, drive, kitchen, happy, pickup, collection,
  curbside, support, hotline, whatsapp, distance, radius, bounds, viewport, timezone, sonder*, feiertag*, exceptionnel*, festivos?`);

/** Keys that only wrap a value, or name one of its forms. */
export const WRAPPERS = setOf(
  'value, rendered, text, name, label, title, number, display, formatted, code, primary, main, en',
);

export interface Key {
  words: string[];
  role: Role | null;
  isForeign: boolean;
  /** It is foreign, or an aside. */
  isIgnored: boolean;
}

const MAX_KEY_CHARS = 80;
const known = new LRUCache<string, Key>({ max: 5000 });

export function keyOf(written: string): Key {
  const key = known.get(written) ?? read(written);
  known.set(written, key);
  return key;
}

function read(written: string): Key {
  const spaced = written.slice(0, MAX_KEY_CHARS).replace(/(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z]|\d)/g, ' ');
  const text = foldWords(spaced);
  const words = partsOf(text, ' ');
  const isForeign = FOREIGN.test(text);
  const isIgnored = (isForeign || ASIDE.test(text)) && !ROLES.has(words.join(''));
  return { words, role: isIgnored ? null : roleOf(words), isForeign, isIgnored };
}

/** The longest run of words that is a key, where the others only qualify it. */
function roleOf(words: string[]): Role | null {
  const qualify = (some: string[]): boolean => some.every((word) => QUALIFIERS.has(word));
  let weak: Role | null = null;
  for (let length = words.length; length > 0; length--)
    for (let start = words.length - length; start >= 0; start--) {
      const run = words.slice(start, start + length).join('');
      const role = ROLES.get(run);
      const [before, after] = [words.slice(0, start), words.slice(start + length)];
      if (!role || !(qualify(after) || (role === 'hours' && /^\d$/.test(after.join(''))))) continue;
      if (!qualify(before) && !(TELLING.has(role) && run.length > 2 && !VAGUE.has(run))) continue;
      // In `phoneName` or `store_city`, the word that could only qualify gives way.
      if (length > 1 || !QUALIFIERS.has(run)) return role;
      weak ??= role;
    }
  return weak;
}

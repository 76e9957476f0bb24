// Invents each part of an address, in the ways that people write it. A `place` is `{ country, language, habits }`.

import { ONLY_TOWN } from '../../dist/language/address-orders.js';
import { keyOf, placesOf, spellingsIn } from '../../dist/language/address-style.js';
import { REGION_CODES, REGION_NAMES, TOWN_NAMES } from '../../dist/language/place-names.js';
import { COUNTRY_NAMES, REGIONS, TOWNS } from '../../dist/language/place-table.js';
import { postcodeIn, postcodesOf } from '../../dist/language/postcodes.js';
import {
  between,
  capitalised,
  chance,
  digits,
  has,
  hasOwnScript,
  invented,
  Listed,
  letter,
  listed,
  maybe,
  oneOf,
  pick,
  pickEarly,
  times,
} from './chance.mjs';

const known = new Map();

/** The names that the tables give, in the place's script. */
function namesIn(kind, { country, language }) {
  const key = `${kind} ${country} ${hasOwnScript(language)}`;
  const tables = { town: [TOWN_NAMES, TOWNS], region: [REGION_CODES, REGIONS, REGION_NAMES], country: [COUNTRY_NAMES] };
  if (!known.has(key)) {
    const keys = placesOf(kind, country);
    const names = tables[kind]
      .flatMap((table) => spellingsIn(table[country]))
      .filter((name) => keys.includes(keyOf(name)));
    const own = names.filter((name) => (name.toLowerCase() === name.toUpperCase()) === hasOwnScript(language));
    known.set(
      key,
      own.map((name) => (name.length <= 3 && kind === 'region' ? name.toUpperCase() : capitalised(name))),
    );
  }
  return known.get(key);
}

export const knownName = (kind, place) => pickEarly(namesIn(kind, place)) ?? capitalised(invented(place.language));

const ordinal = () => `${between(1, chance(0.8) ? 30 : 190)}${pick(['th', 'th', 'st', 'nd', 'rd'])}`;
const particle = ({ language }) => (has(language, 'particle') ? listed(language, 'particle', 0) : 'de');

/** A word of a name. Names are made of all kinds of words: Mill Pond, Green Lane, London Road, Mobile. */
export function nameWord(place) {
  const { language } = place;
  if (hasOwnScript(language)) return invented(language);
  const kind = pick(['looseEnding', 'looseEnding', 'building', 'qualifier', 'direction', 'townMark']);
  return oneOf(
    [78, () => capitalised(invented())],
    [has(language, kind) ? 22 : 1, () => Listed(language, kind).replace('.', '')],
    [1.2, () => Listed(language, pick(['label', 'measure', 'ending', 'unit', 'storey', 'route', 'districtMark']))],
    [2, () => knownName(pick(['town', 'region']), place).split(' ')[0]],
    [2, () => `${capitalised(invented())}-${capitalised(invented())}`],
  );
}

export function name(place) {
  const word = () => nameWord(place);
  if (hasOwnScript(place.language)) return word() + maybe(0.3, ` ${word()}`);
  return oneOf(
    [58, word],
    [28, () => `${word()} ${word()}`],
    [5, () => `${word()} ${word()} ${word()}`],
    [
      place.language === 'en' ? 2 : 7,
      () => `${word()} ${particle(place)} ${maybe(0.2, `${particle(place)} `)}${word()}`,
    ],
    [2.5, () => `${maybe(0.15, `${word()} `)}${pick(['St.', 'St', 'St', 'Dr.', `${letter()}.`])} ${word()}`],
  );
}

function englishStreet(place) {
  const isAmerican = ['US', 'CA'].includes(place.country);
  const type = () => Listed('en', chance(0.8) ? 'ending' : 'looseEnding', 0);
  const direction = () =>
    oneOf([2, pick(['N', 'S', 'E', 'W', 'N.', 'W.', 'NW', 'SE'])], [1, Listed('en', 'direction', 0)]);
  const [before, after] = [
    maybe(isAmerican ? 0.25 : 0.03, `${direction()} `),
    maybe(isAmerican ? 0.12 : 0.04, ` ${direction()}`),
  ];
  const number = () => digits(between(1, 3));
  return oneOf(
    [75, () => `${before}${name(place)} ${type()}${after}`],
    [
      isAmerican ? 12 : 2,
      () =>
        `${before}${oneOf([5, ordinal], [place.country === 'CA' ? 5 : 1, number], [0.3, letter])} ${Listed('en', 'ending', 0)}${after}`,
    ],
    [
      isAmerican ? 6 : 1,
      () =>
        `${before}${maybe(0.4, pick(['State ', 'US ', 'County ', 'Old ']))}${pick(['Highway', 'Hwy', 'Route', 'Rt.', 'Road', 'FM', 'SR'])} ${maybe(0.1, 'No ')}${number()}${after}`,
    ],
    [isAmerican ? 1.5 : 0, () => `${pick(['US', 'NJ', 'I', 'TX'])}-${number()}${after}`],
    [isAmerican ? 0.7 : 0, () => `${direction()} ${digits(between(3, 4))} ${direction()}`],
    [
      isAmerican ? 1 : 3,
      () =>
        `${maybe(0.5, `${name(place)} `)}${pick(['Avenue', 'Street', 'Road', 'Ave'])} ${maybe(0.2, 'No. ')}${chance(0.8) ? number() : letter()}`,
    ],
    [7, () => before + name(place)],
    [isAmerican ? 0.3 : 2, () => `The ${chance(0.5) ? type() : nameWord(place)}`],
    [1.5, () => `${maybe(0.7, `${nameWord(place)} `)}Broadway`],
    [
      isAmerican ? 0.2 : 1.5,
      () =>
        `${pick(['Cnr', 'Corner', 'Corner of'])} ${nameWord(place)} ${maybe(0.6, `${type()} `)}${pick(['&', 'and'])} ${nameWord(place)} ${type()}`,
    ],
  );
}

export function street(place) {
  const { language, country } = place;
  if (language === 'en') return englishStreet(place);
  const cased = (word) =>
    chance(['fr', 'pl', 'ru', 'cs', 'hu', 'hr', 'et', 'lv', 'lt'].includes(language) ? 0.35 : 0.9)
      ? capitalised(word)
      : word;
  const date = () =>
    `${between(1, 30)}${maybe(0.3, '.')} ${maybe(0.4, `${particle(place)} `)}${cased(invented())}${maybe(0.15, ` 19${digits(2)}`)}`;
  const named = () =>
    oneOf(
      [70, () => name(place)],
      [
        has(language, 'particle') ? 22 : 0,
        () => `${particle(place)} ${maybe(0.2, `${particle(place)} `)}${name(place)}`,
      ],
      [4, date],
      [
        country === 'CO' ? 200 : place.habits.includes('districts') ? 8 : 1,
        () => digits(between(1, 2)) + maybe(0.2, letter()),
      ],
      [1.5, () => `${name(place)} ${pick(['II', 'XIII', digits(1), `${digits(1)}/${digits(1)}`])}`],
      [3, () => `${nameWord(place)} ${invented(language)}`],
      [
        2.5,
        () =>
          `${maybe(0.5, `${particle(place)} `)}${chance(0.5) ? invented(language) : listed(language, 'qualifier')} ${name(place)}`,
      ],
      [0.5, () => `${letter()}-${digits(3)}`],
    );
  const opened = (word) => (word.includes('*') ? word.replace('*', invented(language)) : `${cased(word)} ${named()}`);
  const ended = (word) => {
    if (language === 'nl' && chance(0.08))
      return `${capitalised(invented())} van ${capitalised(word.replace('*', invented()))}`;
    if (language === 'de' && chance(0.2))
      return `${capitalised(invented())}er ${capitalised(word.replace('*', maybe(0.25, invented())))}`;
    if (!word.includes('*') || chance(0.2))
      return `${chance(0.08) ? digits(between(1, 4)) + pick(['.', 'th']) : name(place)} ${cased(word.replace('*', ''))}`;
    const qualifier =
      has(language, 'qualifier') && chance(0.1)
        ? Listed(language, 'qualifier')
        : maybe(language === 'nl' ? 0.08 : 0, name(place));
    return `${qualifier} ${capitalised(invented(language))}${maybe(hasOwnScript(language) ? 0 : 0.1, `-${capitalised(invented())}-`)}${word.slice(1)}`.trim();
  };
  const isOftenBare =
    ['cs', 'el', 'hr', 'he', 'et', 'ja', undefined].includes(language) || ['AR', 'CL', 'MX', 'UY'].includes(country);
  return oneOf(
    [has(language, 'opener') ? (has(language, 'ending') ? 45 : 80) : 0, () => opened(listed(language, 'opener'))],
    [has(language, 'ending') ? (language === 'ru' ? 8 : 80) : 0, () => ended(listed(language, 'ending'))],
    [
      has(language, 'preposition') ? 10 : 0,
      () => `${Listed(language, 'preposition')} ${maybe(0.3, `${particle(place)} `)}${name(place)}`,
    ],
    [isOftenBare ? 50 : 9, () => oneOf([20, name(place)], [1, date], [1, `${nameWord(place)} ${invented(language)}`])],
  );
}

export function houseNumber({ country, language }, isFirst) {
  const isLong = ['US', 'CA', 'AR', 'BR', 'MX', 'CL', 'UY', 'SA'].includes(country);
  const plain = () =>
    digits(oneOf([2, 1], [5, 2], [isLong ? 7 : 2, 3], [isLong ? 8 : 0.3, 4], [country === 'US' ? 2 : 0, 5]));
  const small = () => digits(between(1, 2));
  if (country === 'CO')
    return `${pick(['#', '# ', 'No. ', ''])}${small()}${maybe(0.2, letter())}${pick(['-', '-', ' - '])}${digits(2)}`;
  if (country === 'JP')
    return oneOf(
      [5, `${small()}-${small()}${maybe(0.7, `-${small()}`)}`],
      [language === 'ja' ? 3 : 0, `${digits(1)}丁目${small()}${pick([`-${small()}`, `番${small()}号`, ''])}`],
      [language === 'ja' ? 1 : 0, `${small()}番${small()}号`],
      [language === 'ja' ? 0.5 : 0, `${digits(1)}条西${digits(1)}丁目${small()}`],
      [1, digits(between(2, 4))],
    );
  if (language === 'zh') return `${maybe(0.2, `${small()}巷`)}${plain()}号`;
  const isWestern = ['US', 'CA', 'GB', 'IE', 'AU', 'NZ', 'DE', 'NL', 'FR'].includes(country);
  const mark = maybe(
    isWestern ? 0.015 : 0.25,
    `${pick([Listed, listed])(language, 'numberMark', 0)}${pick([' ', ' ', '. ', ':'])}`.replace('..', '.'),
  );
  return (
    mark +
    oneOf(
      [75, plain],
      [7, () => plain() + pick([letter(), letter().toLowerCase()])],
      [
        isFirst ? 0.7 : 3,
        () =>
          `${plain()}${pick([' ', ' ', '/', '-'])}${pick([letter(), letter().toLowerCase()])}${maybe(0.15, ` ${small()}`)}`,
      ],
      [8, () => `${plain()}${pick(['-', '/'])}${small()}${maybe(0.15, `/${small()}`)}`],
      [1, () => `${plain()} ${pick(['-', '&', '/'])} ${plain()}`],
      [isWestern ? 0.3 : 2, () => `${letter()}${maybe(0.6, '-')}${small()}${maybe(0.2, `/${small()}`)}`],
      [isFirst ? 0.3 : 0, () => pick(['One', `${plain()} 1/2`, `N${small()} W${digits(4)}`])],
      [
        language !== 'en' && has(language, 'numberPart') ? 4 : 0,
        () => `${maybe(0.6, `${plain()} `)}${listed(language, 'numberPart', 0)}`,
      ],
      [language === 'hu' ? 100 : 0, () => `${plain()}.`],
    )
  );
}

export function unit({ language, country }) {
  const own = has(language, 'unit') && (chance(0.9) || hasOwnScript(language)) ? language : 'en';
  const word = () => (chance(own === 'en' ? 0.93 : 0.5) ? Listed : listed)(own, 'unit').replace('*', digits(1));
  const id = () =>
    oneOf(
      [6, digits(between(1, 3))],
      [0.7, digits(4)],
      [2, letter()],
      [1, letter() + maybe(0.5, '-') + digits(2)],
      [1, digits(2) + maybe(0.3, ' ') + letter()],
      [0.5, `${digits(2)}${pick(['-', ' & '])}${digits(2)}`],
    );
  if (['ja', 'zh', 'ko'].includes(language))
    return (
      maybe(0.5, Listed(language, 'building', 0)) +
      digits(1) +
      pick([listed(language, 'unit', 0).replace('*', ''), 'F'])
    );
  return oneOf(
    [60, () => `${word()} ${maybe(0.1, pick(['#', 'No. ', 'No ']))}${id()}`],
    [
      12,
      () =>
        `${own === 'en' ? ordinal() : between(1, 9) + pick(['.', 'º', 'e', ''])} ${own === 'en' ? pick(['Floor', 'floor', 'Fl']) : word()}`,
    ],
    [own === 'en' ? 5 : 0, () => `${Listed('en', 'storey')} Floor`],
    [country === 'SG' ? 150 : own === 'en' ? 8 : 1, () => `#${country === 'SG' ? `0${digits(1)}-${digits(2)}` : id()}`],
    [own === 'en' ? 1 : 8, () => word() + maybe(has(own, 'storey') ? 0.4 : 0, ` ${listed(own, 'storey')}`)],
    [
      ['es', 'pt', 'da'].includes(own) ? 30 : 0,
      () =>
        `${between(1, 9)}${pick(['º', '.', 'ª', '.º'])}${maybe(0.8, pick([` ${letter()}`, letter(), ` ${listed(own, 'storey')}`]))}`,
    ],
    [1.5, () => digits(between(1, 2)) + maybe(0.6, pick([' ', '']) + letter())],
    [['HK', 'PH', 'JP', 'TW'].includes(country) ? 40 : 0, () => `${between(1, 30)}${pick(['/F', 'F'])}`],
  );
}

/** A name with a word of some kind, on the side where the language puts it. */
function marked(place, kind) {
  const own = has(place.language, kind) && chance(0.9) ? place.language : 'en';
  const word = listed(own, kind, 0);
  if (word.includes('*')) return capitalised(word.replace('*', invented(place.language)));
  const follows = ['en', 'hi', 'tr', 'hu', 'et', 'lv', 'lt'].includes(own) && !/^co|^barangay|^brgy/.test(word);
  const cased = chance(['ru', 'ro', 'pl'].includes(own) ? 0.2 : 0.95) ? capitalised(word) : word;
  return chance(follows ? 0.85 : 0.05) ? `${name(place)} ${cased}` : `${cased} ${name(place)}`;
}

export const building = (place) =>
  maybe(place.language === 'en' ? 0.12 : 0, 'The ') + (chance(0.85) ? marked(place, 'building') : name(place));

export function district(place) {
  if (place.language === 'en' && ['JP', 'KR'].includes(place.country) && chance(0.7))
    return `${capitalised(invented())}-${place.country === 'JP' ? 'ku' : 'gu'}`;
  if (['ja', 'zh', 'ko', 'th'].includes(place.language))
    return place.language === 'ja' ? invented('ja') : marked(place, 'districtMark');
  return oneOf(
    [place.language === 'tr' ? 5 : 60, () => name(place)],
    [place.language === 'en' ? 12 : 35, () => marked(place, 'districtMark')],
    [
      has(place.language, 'districtMark') && place.language !== 'en' ? 8 : 0,
      () => Listed(place.language, 'districtMark'),
    ],
    [
      5,
      () =>
        `${maybe(0.4, `${nameWord(place)} `)}${Listed(place.language, 'districtMark').replace('.', '')}${maybe(0.75, ` ${between(1, 40)}`)}`,
    ],
    [
      place.language === 'hu' ? 200 : 0.5,
      () => `${pick(['XIII', 'II'])}.${maybe(0.7, ` ${listed(place.language, 'districtMark')}`)}`,
    ],
    [2, () => `${name(place)} ${digits(1)}`],
    [0.6, () => knownName('town', place)],
  );
}

export function town(place) {
  const { language, country } = place;
  if (country in ONLY_TOWN && chance(0.8))
    return knownName('town', place) + maybe(language === 'zh' ? 0.3 : 0, knownName('town', place));
  if (['ja', 'zh', 'ko'].includes(language) && chance(0.9))
    return language === 'ja' && chance(0.1)
      ? `${invented('ja')}郡${invented('ja')}町`
      : Listed(language, 'townMark', 0) + maybe(language === 'ja' ? 0.35 : 0, invented('ja') + pick('区町'));
  const isOftenKnown = place.habits.includes('districts') && !['GB', 'IE', 'AU'].includes(country);
  const text = oneOf(
    [isOftenKnown ? 110 : 40, () => knownName('town', place)],
    [50, () => name(place)],
    [language === 'en' ? 2 : 0, () => `${knownName('town', place)} ${Listed('en', 'direction')}`],
    [has(language, 'townMark') ? 4 : 0, () => marked(place, 'townMark')],
    [
      ['JP', 'AR', 'TR', 'MX', 'ES', 'IT'].includes(country) ? 10 : 0.4,
      () => knownName('region', place).replace(/^[A-Z]{2,3}$/, nameWord(place)),
    ],
    [0.7, () => Listed(language, 'label')],
    [0.25, () => invented(language)],
  );
  const mark = maybe(
    { ru: 0.6, vi: 0.5, ro: 0.1, id: 0.1 }[language] ?? 0,
    `${(language === 'ru' ? listed : Listed)(language, 'townMark', 0)} `,
  );
  const hasZones = ['CZ', 'IE', 'DK', 'JM', 'LK'].includes(country);
  return (
    mark +
    text +
    maybe(
      hasZones && (country === 'DK' || namesIn('town', place).includes(text)) ? 0.4 : country === 'US' ? 0 : 0.01,
      ` ${country === 'DK' ? pick('CKNSV') : maybe(0.1, '0') + between(1, 15)}`,
    )
  );
}

export function region(place) {
  if (place.country in REGION_CODES) {
    const [code, ...names] = pick(REGION_CODES[place.country].split(/,\s+/)).split('=');
    return oneOf(
      [75, code],
      [20, capitalised(names[0])],
      [4, capitalised(code.toLowerCase()) + maybe(0.5, '.')],
      [1, `${[...code].join('.')}.`],
    );
  }
  const isListed = namesIn('region', place).length > 0;
  return oneOf(
    [isListed ? 80 : 0, () => pick(namesIn('region', place))],
    [['GB', 'IE', 'RO', 'RU', 'UA'].includes(place.country) ? 70 : 10, () => marked(place, 'regionMark')],
    [
      place.country === 'IE' ? 200 : 3,
      () => `${Listed(place.language, 'regionMark', 0)} ${knownName('region', place)}`,
    ],
    [isListed ? 2 : 8, () => name(place)],
  );
}

export function postcode({ country }, mayBeYear) {
  const [, example] = postcodesOf(country) ?? [];
  if (!example) return null;
  const varied = () => example.replace(/\d/g, () => between(0, 9)).replace(/[A-Z](?=[A-Z]?$)/g, () => pick('ABEH'));
  const codes = times(4, varied).map((one) =>
    country === 'GB' ? one.replace(/^\w+/, pick(['G3', 'LS1', 'SW1A', 'NR21', 'M14'])) : one,
  );
  const code = codes.find((one) => postcodeIn(one, country) && !/^(?:19|20)\d\d$/.test(one)) ?? example;
  return oneOf(
    [mayBeYear && /^\d{4}$/.test(code) ? 10 : 0, String(between(2000, 2030))],
    [country === 'BR' ? 10 : 0, `${code.slice(0, 2)}.${code.slice(2)}`],
    [85, code],
    [8, code.replace(/[ -]/, '')],
    [country === 'US' ? 5 : 0, `${code}-${digits(4)}`],
    [/^\d{4,5}$/.test(code) && country !== 'US' ? 5 : 0, `${country}-${code}`],
    [country === 'IN' ? 25 : /^\d{5,6}$/.test(code) ? 1 : 0, code.replace(/(?=\d{3}$)/, ' ')],
    [country === 'AR' ? 100 : 0, code.slice(1, 5)],
    [country === 'SG' ? 15 : 0, `S${code}`],
  );
}

/** A landmark, a shopping centre or a post office box. */
export function aside(place) {
  const { language } = place;
  return oneOf(
    [
      5,
      () =>
        `${pick([Listed, listed])(language, 'landmark', 0)} ${maybe(0.3, `${particle(place)} `)}${oneOf([3, () => name(place)], [1, () => street(place)], [1, () => building(place)], [2, () => `${invented(language)} ${invented(language)}`])}`,
    ],
    [2.5, () => building(place)],
    [0.7, () => `${maybe(0.5, 'The ')}${name(place)} ${pick(['at', 'of'])} ${name(place)}`],
    [0.4, () => `${listed('en', 'direction')} of ${name(place)}`],
    [1, () => `${listed(language, 'landmark', 0)} ${digits(2)} ${particle(place)} ${digits(2)}`],
    [2, () => box(place)],
  );
}

export const box = ({ language }) =>
  `${language === 'en' || !has(language, 'box') ? pick(['PO Box', 'P.O. Box', 'Box']) : Listed(language, 'box', 0)} ${digits(between(2, 5))}`;

// Invents what stands round an address on a page, and what only looks like one.
import {
  between,
  capitalised,
  chance,
  digits,
  has,
  invented,
  Listed,
  listed,
  maybe,
  oneOf,
  pick,
  times,
} from './chance.mjs';
import { knownName, name, nameWord, street, unit } from './parts.mjs';

export const year = () => between(1950, 2030);
const quantity = () => digits(oneOf([5, 1], [6, 2], [3, 3], [2, 4], [0.7, 5]));

export const phone = ({ language }) =>
  maybe(0.6, `${Listed(language, 'label')}${pick([':', '.', ''])} `) +
  pick([
    '(###) ###-####',
    '###-###-####',
    '###.###.####',
    '0### ### ####',
    '0#### ######',
    '+## ## ### ## ##',
    '## ## ## ##',
    '### ### ###',
    '0# #### ####',
    '+## ##### #####',
    '0##-#######',
    '#### ####',
    '(##) #####-####',
  ]).replace(/#/g, () => between(0, 9));

export const businessName = (place) =>
  oneOf(
    [10, () => `${name(place)} ${nameWord(place)}`],
    [4, () => name(place)],
    [2, () => `${knownName('town', place)} ${name(place)}`],
    [2, () => `${name(place)} ${knownName('town', place)}`],
    [1.5, () => `${nameWord(place)} ${Listed('en', pick(['ending', 'looseEnding', 'building']))} ${name(place)}`],
    [2, () => `${name(place)} ${pick(['Ltd', 'LLC', 'GmbH', '& Co.', 'Inc.', 'S.L.'])}`],
    [2, () => `${name(place)} ${Listed(place.language, pick(['building', 'unit']))}`],
    [0.7, () => `${name(place)} ${between(1, 99)}`],
  );

export const heading = (place) =>
  times(between(1, 3), () => (chance(0.6) ? Listed(place.language, 'label') : nameWord(place))).join(' ');

/** Running text, with the words of addresses in their other senses. */
export function prose(place, count = between(3, 12)) {
  const { language } = place;
  const word = () =>
    oneOf(
      [45, () => invented(language)],
      [has(language, 'particle') ? 14 : 0, () => listed(language, 'particle')],
      [12, () => listed(language, 'label')],
      [
        6,
        () =>
          listed(
            language,
            pick(['ending', 'opener', 'looseEnding', 'unit', 'building', 'landmark', 'qualifier', 'link']),
          ).replace('*', ''),
      ],
      [6, () => name(place)],
      [2, () => knownName(pick(['town', 'town', 'region', 'country']), place)],
      [3, () => `${quantity()} ${chance(0.5) ? listed(language, 'measure').replace('*', '') : invented(language)}`],
      [1, year],
    ) + oneOf([20, ''], [1.5, ','], [0.7, '.']);
  const text = times(count, word).join(' ');
  return chance(0.12) ? capitalised(text) : text.replace(/./, (first) => first.toUpperCase());
}

export function noise(place) {
  const { language } = place;
  const measure = () => pick([Listed, listed])(language, 'measure').replace('*', '');
  const town = () => (chance(0.6) ? knownName('town', place) : name(place));
  return oneOf(
    [22, () => heading(place)],
    [12, () => businessName(place)],
    [14, () => phone(place)],
    [14, () => prose(place)],
    [3, () => `${maybe(0.5, `${Listed(language, 'label')}: `)}${pick(['info@', 'www.'])}${invented()}.com`],
    [
      3,
      () =>
        `${Listed(language, 'label')}${maybe(0.5, ` - ${Listed(language, 'label')}`)} ${between(7, 11)}${pick([':00', 'am', '', '.30'])} - ${between(1, 20)}${pick([':00', 'pm', ''])}`,
    ],
    [
      4,
      () =>
        `${pick(['©', 'Copyright', 'Copyright ©'])} ${year()} ${businessName(place)}${maybe(0.4, `${pick(['.', ',', ' |'])} ${heading(place)}`)}`,
    ],
    [
      4,
      () =>
        `${name(place)}${maybe(0.3, ` ${between(1, 12)},`)} ${pick([`$${quantity()}`, `${quantity()} ${measure()}`, `${quantity()}.50`, `${quantity()} €`])}`,
    ],
    [
      4,
      () =>
        `${maybe(0.3, `${prose(place, 2)} `)}${quantity()} ${measure()} ${maybe(0.7, `${nameWord(place)} `)}${Listed('en', pick(['ending', 'looseEnding', 'label']))}${maybe(0.5, `, ${pick([heading, town])(place)}`)}`,
    ],
    [
      3,
      () =>
        `${Listed(language, 'label')}${maybe(0.4, ` ${Listed(language, 'numberMark')}`)}${maybe(0.4, ':')} ${pick([digits(between(4, 9)), year(), digits(1)])}${maybe(0.4, `${pick([',', ''])} ${town()}`)}`,
    ],
    [
      2,
      () =>
        `${between(1, 28)}${maybe(0.3, '.')} ${chance(0.6) ? Listed(language, 'label') : nameWord(place)}${maybe(0.3, ',')} ${year()}${maybe(0.4, ` ${name(place)}`)}`,
    ],
    [2, () => times(between(2, 5), () => pick([town, town, heading])(place)).join(pick([', ', ' | ']))],
    [1.5, () => `${between(1, 24)} ${name(place)}${maybe(0.5, `, ${heading(place)}`)}`],
    [1.5, () => `${name(place)} ${between(1, 24)}`],
    [1.5, () => pick([quantity(), year()]) + maybe(0.5, ` ${heading(place)}`)],
    [2, town],
    [
      4,
      () =>
        `${prose(place, between(2, 5))} ${street(place)}${pick([' ', ', ', ` (${name(place)}) `, ' '])}${invented(language)} ${prose(place, between(1, 5))}`,
    ],
    [1, () => `${Listed(language, 'label')}.${listed(language, 'numberMark')} ${digits(6)}-${digits(4)} ${town()}`],
    [1.5, () => times(between(2, 4), () => unit(place)).join('\n')],
    [
      2,
      () =>
        `${Listed(language, pick(['opener', 'building', 'unit', 'preposition'])).replace('.', '')} ${invented(language)}`,
    ],
  );
}

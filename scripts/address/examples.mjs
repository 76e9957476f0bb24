// Invents passages of pages, with every word labelled. A passage is a list of `{ state, text, gap }`.

import { ONLY_TOWN, ORDERS, SPOKEN_IN } from '../../dist/language/address-orders.js';
import { ALL_COUNTRIES, languagesOf, styleOf } from '../../dist/language/address-style.js';
import { COUNTRIES } from '../../dist/language/country-table.js';
import { between, chance, has, hasOwnScript, Listed, listed, maybe, oneOf, pick, times } from './chance.mjs';
import { businessName, heading, noise, phone, prose, year } from './noise.mjs';
import * as parts from './parts.mjs';

const ORDERED = [...new Set(ORDERS.flatMap(([, countries]) => countries.split(/\s+/)))];
const MAKERS = { ...parts };
const UNSPACED = ['ja', 'zh'];
const FIELD_NAMES = { town: ['City', 'Town'], region: ['State', 'County'] };

function placeIn(country) {
  const { orders, habits } = styleOf(country);
  const order =
    orders.length && chance(0.97) ? (chance(0.65) ? orders[0] : pick(orders)) : pick(ORDERS.slice(1))[0].split(' ');
  const isTurned = order.join(' ').startsWith('street number postcode') && chance(0.04);
  const own = languagesOf(country).filter((language) => language !== 'en');
  const isNumberFirst = order.indexOf('number') < order.indexOf('street');
  const isEnglish = isNumberFirst && chance(SPOKEN_IN.en.includes(country) ? 0.75 : own.includes('fr') ? 0.05 : 0.5);
  let language = isEnglish ? 'en' : (pick(own) ?? (orders.length ? 'en' : undefined));
  if (['ja', 'zh', 'ko'].includes(language) && isNumberFirst) language = 'en';
  if (country in ONLY_TOWN && order[0] === 'town') language = 'zh';
  return { country, language, habits, order: isTurned ? [...order.slice(2), 'street', 'number'] : order };
}

/** The labelled parts of one address, in their order. */
function partsOf(place) {
  const { order, language, country, habits } = place;
  const isNumberFirst = order.indexOf('number') < order.indexOf('street');
  const isAmerican = ['US', 'CA'].includes(country);
  const hasNumber = chance(isAmerican ? 0.985 : habits.includes('districts') && isNumberFirst ? 0.72 : 0.93);
  const some = (probability, label, make = MAKERS[label]) => (chance(probability) ? [[label, make(place)]] : []);
  const hasPremises = isNumberFirst && chance(isAmerican ? 0.1 : hasNumber ? 0.22 : 0.55);
  const premises = hasPremises
    ? [...some(0.65, 'unit'), ...some(0.15, 'unit'), ...some(0.55, 'building')]
    : some(0.02, 'building');
  if (isNumberFirst && hasNumber && !isAmerican && chance(0.04))
    premises.push(['number', parts.houseNumber(place, true)], ['street', parts.building(place)]);
  const isInBuilding = !isAmerican && isNumberFirst && chance(hasNumber ? 0.04 : 0.25);
  const street = [
    ...some(1, 'street', isInBuilding ? parts.building : parts.street),
    ...some(['TR', 'IN', 'TW', 'KR'].includes(country) ? 0.2 : habits.includes('districts') ? 0.04 : 0.005, 'street'),
  ];
  const number = hasNumber ? [['number', parts.houseNumber(place, isNumberFirst)]] : [];
  const isOtherWay = !isAmerican && chance(0.02);
  const units = chance(isAmerican || country === 'SG' ? 0.3 : isNumberFirst ? 0.04 : 0.17)
    ? [...some(1, 'unit'), ...some(0.25, 'unit'), ...some(0.05, 'unit')]
    : [];
  const line = [
    ...premises,
    ...(isNumberFirst !== isOtherWay ? [...number, ...street] : [...street, ...number]),
    ...units,
  ];
  const hasDistricts = order.includes('district');
  const hasRegion = chance(
    !hasDistricts && isNumberFirst ? 0.92 : ['BR', 'MX', 'IN', 'TR', 'JP', 'MY', 'IE'].includes(country) ? 0.7 : 0.3,
  );
  const code = parts.postcode(place, hasRegion || order.indexOf('postcode') < order.indexOf('town'));
  const isOftenCoded = country in COUNTRIES || order.indexOf('postcode') < order.indexOf('town');
  const made = {
    street: [...line, ...some(country === 'IN' ? 0.25 : 0.07, 'aside')],
    number: [],
    district: [
      ...some(['GB', 'IE', 'AR'].includes(country) ? 0.35 : 0.65, 'district'),
      ...some(country in COUNTRIES && country !== 'IN' ? 0.04 : 0.2, 'district'),
    ],
    postcode: code && chance(isOftenCoded ? 0.83 : 0.45) ? [['postcode', code]] : [],
    town: some(chance(0.1) && country === 'SG' ? 0 : 1, 'town'),
    region:
      hasRegion && !(country in ONLY_TOWN)
        ? [
            ...some(country === 'IN' ? 0.2 : 0, 'region', () => `${parts.name(place)} ${pick(['District', 'Dist.'])}`),
            ...some(1, 'region'),
            ...some(['IT', 'ES'].includes(country) ? 0.2 : 0, 'region'),
          ]
        : [],
  };
  // A building and its unit may follow the street, and even its district.
  if (!isAmerican && order.at(-1) !== 'number' && chance(isNumberFirst ? 0.02 : 0.08))
    made[hasDistricts && !isNumberFirst && order[0] === 'street' && chance(0.4) ? 'district' : 'street'].push(
      ...some(0.8, 'aside', parts.building),
      ...some(0.7, 'unit'),
    );
  if (!hasDistricts) made.street.push(...some(isAmerican ? 0.01 : 0.05, 'district'));
  const slots = [...order];
  const tail = slots.indexOf('street') < slots.indexOf('town');
  if (tail && !slots.includes('region') && chance(0.1)) slots.push('region');
  if (!tail && order[0] === 'postcode' && !hasOwnScript(language) && chance(0.15)) slots.push(slots.shift());
  if (tail && chance(isAmerican ? 0.01 : 0.1)) {
    slots.splice(slots.indexOf('postcode'), 1);
    slots.splice(
      pick([
        slots.indexOf('town'),
        slots.indexOf('town') + 1,
        slots.length,
        slots.indexOf('district') + 1 ? slots.indexOf('district') : slots.length,
      ]),
      0,
      'postcode',
    );
  }
  const all = slots.flatMap((slot) => made[slot]);
  if (tail && !isAmerican && all.at(-1)[0] === 'town')
    all.push(...some(hasDistricts ? 0.015 : 0.12, 'aside', parts.district));
  const hasCountry =
    !UNSPACED.includes(language) && !(country in ONLY_TOWN) && chance(country in COUNTRIES ? 0.12 : 0.3);
  if (hasCountry)
    all.splice(all.at(-1)[0] === 'postcode' && chance(0.3) ? -1 : all.length, 0, [
      'country',
      parts.knownName('country', place),
    ]);
  return all;
}

/** What is left of an address where a page gives only some of it. */
function fragmentOf(all, place) {
  const isOfStreet = ([label]) => ['unit', 'building', 'number', 'street', 'aside', 'district'].includes(label);
  return oneOf(
    [3, () => all.filter(([label]) => ['unit', 'number', 'street'].includes(label))],
    [4, () => all.filter((part) => !isOfStreet(part))],
    [2, () => [['aside', parts.box(place)], ...all.filter((part) => !isOfStreet(part))]],
    [
      ['es', 'pt', 'it'].includes(place.language) ? 7 : 3,
      () => all.filter(([label]) => ['street', 'town'].includes(label)),
    ],
    [1, () => all.filter(([label]) => !['town', 'region', 'district'].includes(label))],
  );
}

function stateOf(label, seen, hasStreet) {
  if (label === 'street') return label;
  if (hasStreet && !seen.has('street')) return label === 'aside' ? 'other' : `${label}BeforeStreet`;
  if (label === 'country' || label === 'region') return `${label}AfterTown`;
  return seen.has('town') && ['aside', 'postcode'].includes(label) ? `${label}AfterTown` : `${label}AfterStreet`;
}

/** What stands between two parts. `lines` sets an address out as on an envelope, and `cells` as an app's elements do. */
function gapBetween(a, b, layout, comma, place) {
  const pair = `${a} ${b}`;
  if (UNSPACED.includes(place.language))
    return a === 'postcode' || b === 'unit'
      ? pick([' ', ' ', '\n'])
      : oneOf([12, ''], [1, ' '], [b === 'number' ? 0 : 0.5, '\n']);
  if (layout === 'spaces' || (['ko', 'th'].includes(place.language) && chance(0.9))) return ' ';
  const wide = layout === 'commas' ? comma : layout === 'cells' ? '\n' : oneOf([3, '\n'], [1, comma]);
  if (pair === 'number street')
    return oneOf(
      [['en', undefined].includes(place.language) ? 25 : 4, ' '],
      [1, ', '],
      [layout === 'cells' ? 6 : 0, '\n'],
    );
  if (pair === 'street number')
    return oneOf(
      [['es', 'it', 'pt', 'ru', 'ro'].includes(place.language) ? 1.2 : 25, ' '],
      [1, ', '],
      [layout === 'cells' ? 2 : 0, '\n'],
    );
  if (layout === 'cells') return oneOf([5, '\n'], [1, ' '], [1, comma]);
  if (pair === 'postcode town' || pair === 'region postcode') return oneOf([8, ' '], [1.5, comma], [0.4, wide]);
  if (pair === 'town postcode') return oneOf([5, ' '], [3, comma], [2, wide]);
  if (pair === 'town region')
    return oneOf([6, ', '], [2.5, ' '], [0.7, wide], [place.language === 'en' ? 0.1 : 2, ' (']);
  if (a === 'unit' || b === 'unit') return oneOf([4, comma], [3, ' '], [2, wide]);
  if (a === 'district' && b === 'street') return pick([' ', comma]);
  return oneOf(
    [12, wide],
    [a === 'district' ? 0.3 : 1, ' '],
    [b === 'aside' ? 3 : b === 'town' ? (a === 'street' && place.language !== 'en' ? 5 : 0.15) : 0, ' ('],
    [layout === 'commas' ? 0.2 : 0, '\n'],
  );
}

function address(place, isInSentence) {
  const whole = partsOf(place);
  const all = chance(0.2) ? fragmentOf(whole, place) : whole;
  const layout = isInSentence
    ? pick(['commas', 'commas', 'spaces'])
    : oneOf([42, 'commas'], [38, 'lines'], [12, 'cells'], [8, 'spaces']);
  const comma = oneOf([20, ', '], [3, ' - '], [1, '. ']);
  const hasStreet = all.some(([label]) => label === 'street');
  const hasFieldNames = layout === 'cells' && chance(0.15);
  const seen = new Set();
  const written = [];
  for (const [at, [label, text]] of all.entries()) {
    const previous = all[at - 1]?.[0];
    let gap = previous ? gapBetween(previous, label, layout, comma, place) : '';
    const put = (kind, words) => {
      written.push({ state: stateOf(kind, seen, hasStreet), text: words, gap });
      gap = ' ';
    };
    const isOwn = has(place.language, 'postcodeMark') && place.language !== 'en';
    if (label === 'postcode' && (hasFieldNames || chance(isOwn ? 0.35 : 0.02)))
      put('aside', Listed(place.language, 'postcodeMark', 0) + maybe(0.4, ':'));
    else if (hasFieldNames && label in FIELD_NAMES) put('aside', `${pick(FIELD_NAMES[label])}:`);
    else if (
      seen.has('street') &&
      gap === ' ' &&
      ['town', 'postcode'].includes(label) &&
      !seen.has('town') &&
      previous !== 'postcode' &&
      has(place.language, 'link') &&
      chance(isInSentence ? 0.7 : 0.05)
    )
      put('aside', listed(place.language, 'link', 0));
    put(label, text);
    if (label === 'town' && place.language === 'fr' && chance(0.05))
      written.push({ state: 'asideAfterTown', text: 'Cedex', gap: ' ' });
    seen.add(label);
  }
  const recase = oneOf(
    [92, () => (text) => text],
    [5, () => (text) => text.toUpperCase()],
    [3, () => (text) => text.toLowerCase()],
  );
  return written.map((part) => ({ ...part, text: recase(part.text) }));
}

const other = (text, gap) => ({ state: 'other', text, gap });

/** An address among other lines, with what shares its first and last lines. */
function addressInPlace(place) {
  const { language } = place;
  const isInSentence = !hasOwnScript(language) && chance(0.1);
  const lead = oneOf(
    [62, null],
    [10, () => [`${Listed(language, 'label')}:`, ' ']],
    [3, () => [heading(place), pick([' ', ' | '])]],
    [12, () => [businessName(place), pick([', ', ', ', ' | ', ' ', ' '])]],
    [3, () => [noise(place), ' | ']],
    [
      isInSentence ? 1000 : 2,
      () => [
        `${prose(place, between(1, 7))} ${listed(language, pick(['link', 'link', 'particle', 'label']))}${maybe(has(language, 'particle') && language !== 'en' ? 0.4 : 0, ` ${listed(language, 'particle')}`)}`,
        ' ',
      ],
    ],
  );
  const tail = oneOf(
    [75, null],
    [10, () => other(phone(place), pick([' ', ' | ', ', ', '. ']))],
    [6, () => other(noise(place), pick([' | ', '. ']))],
    [2, () => other(Listed(language, 'label'), ' ')],
    [1.5, () => other(String(year()), ' ')],
    [
      isInSentence ? 150 : 3,
      () => other(chance(0.5) ? prose(place).toLowerCase() : prose(place), pick([' ', '. ', ', '])),
    ],
  );
  const [first, ...rest] = address(place, isInSentence);
  if (!first) return [];
  return [
    ...(lead ? [other(lead[0], '\n')] : []),
    { ...first, gap: lead?.[1] ?? '\n' },
    ...rest,
    ...(tail ? [tail] : []),
  ];
}

/** A passage, and the country that the reader is told. That may be none, or the wrong one. */
export function example() {
  const country = oneOf(
    [16, 'US'],
    [8, 'GB'],
    [45, pick(Object.keys(COUNTRIES))],
    [28, pick(ORDERED)],
    [3, pick(ALL_COUNTRIES)],
  );
  const place = placeIn(country);
  const lines = (count) => times(count, () => other(noise(place), '\n'));
  const passage = oneOf(
    [70, () => [...lines(between(0, 2)), ...addressInPlace(place), ...lines(between(0, 2))]],
    [10, () => [...addressInPlace(place), ...lines(between(0, 1)), ...addressInPlace(place)]],
    [20, () => lines(between(1, 5))],
  );
  return { passage, country: oneOf([84, country], [14, null], [2, pick(ORDERED)]) };
}

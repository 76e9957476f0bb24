import { fold } from '../../language/fold.js';
import { listedInText, listIn, type Matcher } from '../../language/languages.js';
import { anyAsWritten, labelling, startingWith } from '../../language/word-list.js';
import { COUNTRIES } from '../countries-table.js';
import { countryCodeOf, countryNamed } from '../country.js';
import { CAPITAL, isCapitalised, LETTER } from '../letters.js';
import {
  isNameWord,
  isParticle,
  isPlace,
  leadingPlace,
  MAX_POSTCODES_IN_LINE,
  type ParsedAddress,
  partsOf,
} from './parts.js';
import { CONTINENTAL_LANGUAGES, COUNTRY_OF_PREFIX, ROMANCE_LANGUAGES, SPOKEN_IN } from './words.js';

/** Addresses as continental Europe writes them: the street, then the postcode before the town. */

const POSTCODE =
  /(?<![\w#$£€/+]|\d[.-])(?:(?<prefix>[DAFBIEPL]|CH|DE|AT|NL|BE|FR|IT|ES|PT) ?[-–] ?|CH |C\.?P\.?:? ?)?(?<code>\d{4} ?[-–] ?\d{3}|[1-9]\d{3} ?(?!SA|SD|SS)[A-Z]{2}(?=[ ,]|$)|\d{4,5}|\d\d[ .]\d{3}(?= [A-Z]))(?![\w%]|[-./:]\d)/g;

const START = `(?<![${LETTER}\\d'’-])`;
const WORD = `[${LETTER}][${LETTER}'’.-]{0,30}`;
const NAME = `[${CAPITAL}][${LETTER}'’.-]{0,30}`;
const NUMBER = `\\d{1,4}(?: ?[a-zA-Z](?![${LETTER}.'’-])| ?(?:bis|ter|hs)\\b)?(?: ?[-–/+] ?\\d{1,3}[a-zA-Z]?(?!\\d)|[/-][a-zA-Z]\\b){0,2}(?![\\d${LETTER}]|[.:,]\\d\\d\\b(?!\\d))`;
const NUMBERED = `(?:,? ?(?:[nN](?:\\.?[º°o]|r|úm|um)?\\.? ?)?(?<=[ ,.º°])${NUMBER}|,? (?:s/n|S/N|snc)\\b|,? [kK]m\\.? ?\\d{1,3}(?:[.,]\\d{1,3})?)`;
const inCapitalsToo = (patterns: string): string => anyAsWritten(`${patterns}, ${patterns.toUpperCase()}`);

function inText(list: string): Matcher {
  const pattern = labelling(list);
  return { test: (text) => pattern.test(fold(text)) };
}

const OPENER = anyAsWritten(listIn(ROMANCE_LANGUAGES, 'streetOpeners'));
/** A date may be part of the name: `rue du 8 Mai 1945`, `Avenida 25 de Abril`. */
const ROMANCE_NAME = `(?:(?:du |del? )?\\d{1,3}(?:er|º)? (?=[${LETTER}]{2}))?(?:[A-Z]{1,2}-\\d{1,4}|${WORD})(?: (?!s/n|snc|n[.º°]|nr?\\.? ?\\d|km\\b)${WORD}){0,6}(?: 19\\d\\d(?=[,\\n]))?`;
/** In `Place du Marché, 3 rue Haute` the number is the second street's. */
const NEXT_STREET = `,? ${anyAsWritten('rue, route, avenue, boulevard, bd, chemin, allée, impasse, quai, place, cours')} `;
const ROMANCE = new RegExp(
  `${START}(?<first>\\d{1,4}(?:[-/]\\d{1,4})?(?: ?(?:bis|ter|[a-d]))?,? )?(?<opener>${OPENER})(?:(?:(?<=[./]) ?| )${ROMANCE_NAME}|(?<=rue|n v[ií]a|bourg))(?<last>${NUMBERED}(?!${NEXT_STREET}))?`,
  'gi',
);

const GERMAN_END = listIn(['de'], 'streetEndings');
const DUTCH_END = listIn(['nl'], 'streetEndings');
const capitalised = (patterns: string): string => patterns.replace(/(?<=^|\s)[a-z]/g, (letter) => letter.toUpperCase());
const GERMANIC = new RegExp(
  `${START}(?:(?<de>${anyAsWritten(listIn(['de'], 'streetPrepositions'))} (?:${WORD} |\\d\\d?\\. )?${NAME}|(?:${anyAsWritten(listIn(['de'], 'streetAdjectives'))} )?(?:${NAME} ?${anyAsWritten(capitalised(GERMAN_END))}|${NAME} ?${anyAsWritten(GERMAN_END.toUpperCase())}|${NAME}${anyAsWritten(GERMAN_END)}))|(?<nl>(?:(?:${NAME}|van|de|der|den|\\de) ){0,3}${NAME} ?${inCapitalsToo(DUTCH_END)}))(?:${NUMBERED})`,
  'g',
);
const OPENER_BY_LANGUAGE = ROMANCE_LANGUAGES.map((language) => ({
  language,
  pattern: new RegExp(`^${anyAsWritten(listIn([language], 'streetOpeners'))}$`, 'i'),
}));
const EITHER_ENDING = /(?:weg|markt|str\.) ?\d/i;
const UNTYPED = new RegExp(`^(?:${NAME}(?: ${WORD}){0,3},? ${NUMBER}|${NUMBER} ${WORD}(?: ${WORD}){1,4})$`);
const NO_STREET = inText(
  'postfach, postbus, bp, cs, apartado, box, tel, fax, nr, hr[ab], seit, since, depuis, copyright, januar, februar, märz, april, mai, juni, juli, august, september, oktober, november, dezember, uhr, euro',
);
/** The Austrian order: `1070 Wien, Erlengasse 12`. */
const TOWN_FIRST = /(?<![\d©] ?)(?!20[1-3]\d )(\d{4,5}) ([^\d,|·•]{2,30}?)(?: \([A-Z]{2}\))?[ ,|·•–-]*$/;
const QUANTITY = inText(listIn(['en', ...CONTINENTAL_LANGUAGES], 'measures'));
const FLOOR = listedInText('floors', labelling);
const DISTRICT = listedInText('districts', startingWith);
export const STREET_HINT = new RegExp(
  `${START}${OPENER}[ ${CAPITAL}]|${anyAsWritten(`${GERMAN_END}, ${DUTCH_END}`)} ?\\d`,
  'i',
);
const ALL = ['DE', 'AT', 'CH', 'FR', 'BE', 'NL', 'ES', 'IT', 'PT'];
const MAX_LEAD_CHARS = 130;
const MAX_GAP_CHARS = 50;

interface Street {
  text: string;
  start: number;
  end: number;
  countries: string[];
  numbered: boolean;
}

function streetsIn(text: string): Street[] {
  const streets: Street[] = [];
  const add = ({ 0: found, index }: RegExpExecArray, languages: string[], numbered: boolean): void => {
    const countries = languages.flatMap((language) => SPOKEN_IN[language] ?? []);
    streets.push({ text: found, start: index, end: index + found.length, countries, numbered });
  };
  for (const match of text.matchAll(ROMANCE)) {
    const { first, opener = '', last } = match.groups ?? {};
    const languages = OPENER_BY_LANGUAGE.filter(({ pattern }) => pattern.test(opener)).map(({ language }) => language);
    // `via` and `place` are everyday words too.
    if (first || (/[A-ZÀ-Þ]/.test(match[0]) && isStreetName(match[0].slice(opener.length), Boolean(last))))
      add(match, languages, Boolean(first ?? last));
  }
  for (const match of text.matchAll(GERMANIC))
    add(match, EITHER_ENDING.test(match[0]) ? ['de', 'nl'] : [match.groups?.de ? 'de' : 'nl'], true);
  return streets.sort((a, b) => a.end - b.end || b.start - a.start);
}

/** Tells a name from a sentence that only opens as a street does: "R.I.P. to our dear brother", "Place your order". */
function isStreetName(name: string, isNumbered: boolean): boolean {
  if (/^[A-Z]\.[A-Z]\.| (?:and|the|to|our|your|for|with) /.test(name)) return false;
  return isNumbered || name.split(' ').filter((word) => word && !isNameWord(word) && !isParticle(word)).length <= 2;
}

/** The addresses whose postcodes stand in one line. */
export function continentalByPostcode(lines: string[], line: number): ParsedAddress[] {
  const text = lines[line] ?? '';
  const addresses: ParsedAddress[] = [];
  let from = 0;
  for (const match of [...text.matchAll(POSTCODE)].slice(-MAX_POSTCODES_IN_LINE)) {
    const { prefix, code = '' } = match.groups ?? {};
    const end = match.index + match[0].length;
    const endsLine = end >= text.length - 1;
    const after = endsLine
      ? (lines[line + 1]?.slice(0, 80) ?? '')
      : text.slice(end, end + 80).replace(/^[ ,.|·•)–-]+/, '');
    const town = townIn(after);
    if (!town) continue;
    const above = from === 0 ? lines.slice(Math.max(0, line - 3), line).map((one) => one.slice(-MAX_LEAD_CHARS)) : [];
    const lead = [...above, text.slice(Math.max(from, match.index - MAX_LEAD_CHARS), match.index)]
      .join('\n')
      .slice(-MAX_LEAD_CHARS);
    const mayBeUntyped = Boolean(prefix) || !/^(?:19|20)\d\d$/.test(code);
    const opensLine = match.index === 0 && code.length === 4 && mayBeUntyped;
    const street =
      streetBefore(lead, mayBeUntyped) ??
      (opensLine ? untypedAfter(after.slice(town.locality.length), lead.length) : null);
    if (!street) continue;
    const postalCode = code
      .replace(/ ?[-–] ?/, '-')
      .replace(/^(\d\d)[ .]/, '$1')
      .replace(/(\d) ?([A-Z])/, '$1 $2');
    const named = (prefix && (COUNTRY_OF_PREFIX[prefix] ?? countryCodeOf(prefix))) || town.country;
    const fitting = (codes: string[]): string[] =>
      [...new Set(codes)].filter((one) => one !== 'CA' && COUNTRIES[one]?.postalCode?.test(postalCode));
    const spoken = fitting(street.countries);
    const countries = named ? [named] : spoken.length > 0 ? spoken : fitting(ALL);
    const firstLine = line - (lead.slice(street.start).split('\n').length - 1);
    const form = street.countries !== ALL && street.numbered ? 'full' : 'partial';
    // In Germany a bracket tells towns apart, as in `Halle (Saale)`; further south it holds the province.
    const isOneName = countries[0] === 'DE' && /[a-z]/.test(town.region ?? '');
    const place = isOneName
      ? { locality: `${town.locality} (${town.region})`, region: null }
      : { locality: town.locality, region: town.region };
    addresses.push({
      street: street.text,
      ...place,
      postalCode,
      countries,
      form,
      firstLine,
      lastLine: line + Number(endsLine),
    });
    from = end;
  }
  return addresses;
}

/** `Bettona (PG), Italia`, `Paris 11e`, `Madrid - España`. */
function townIn(text: string): { locality: string; region: string | null; country: string | null } | null {
  const parts = partsOf(text, 0).map((part) => part.text);
  const words = leadingPlace(parts[0] ?? '').split(' ');
  const glued = words.length > 1 ? countryNamed(words.at(-1) ?? '') : null;
  if (glued) words.pop();
  const code =
    words.length > 1 && /^[A-Z]{2}$/.test(words.at(-1) ?? '') && /[a-z]/.test(words[0] ?? '') ? words.pop() : null;
  const locality = words.join(' ');
  if (locality.length < 2 || countryNamed(locality) || !text.startsWith(locality)) return null;
  const bracketed = /^ ?\(([^()]{2,25})\)/.exec(text.slice(locality.length))?.[1] ?? '';
  const region = code ?? (isPlace(bracketed) && !countryNamed(bracketed) ? bracketed : null);
  return { locality, region, country: glued ?? parts.slice(1, 4).map(countryNamed).find(Boolean) ?? null };
}

/** The street that the text before a postcode ends with. */
function streetBefore(lead: string, mayBeUntyped: boolean): Street | null {
  const streets = streetsIn(lead).filter(({ end }) => lead.length - end <= MAX_GAP_CHARS);
  const street = streets.findLast(({ numbered }) => numbered) ?? streets.at(-1);
  const gap = partsOf(lead.slice(street?.end ?? 0).replaceAll('\n', ','), 0).map(({ text }) => text);
  const last = /^\d{1,3}[a-z]?$/i.test(gap.at(-1) ?? '') ? gap.slice(-2).join(', ') : (gap.at(-1) ?? '');
  const isUntyped =
    mayBeUntyped && UNTYPED.test(last) && !NO_STREET.test(last) && !QUANTITY.test(last) && !FLOOR.test(last);
  if (
    street &&
    gap.length <= 3 &&
    !(isUntyped && !street.numbered) &&
    !/\d{5}|@/.test(gap.join(' ').replace(/\b(?:CS|BP) ?\d+/, ''))
  ) {
    const floors = gap.filter((text) => text.length <= 20 && (FLOOR.test(text) || /^\d{1,2}(?:\.?[ºª°]|$)/.test(text)));
    return { ...street, text: [street.text.replace(/ (?:à|in|en|a|em|te)$/, ''), ...floors].join(', ') };
  }
  if (!isUntyped) return null;
  return { text: last, start: Math.max(0, lead.lastIndexOf(last)), end: lead.length, countries: ALL, numbered: true };
}

/** The Austrian order, where a street has no word of its own: `6283 Erlau, Dorf 12`. */
function untypedAfter(rest: string, start: number): Street | null {
  const text = rest.startsWith(', ') ? rest.slice(2) : '';
  const isStreet =
    /^\D/.test(text) && UNTYPED.test(text) && !NO_STREET.test(text) && !QUANTITY.test(text) && !FLOOR.test(text);
  return isStreet ? { text, start, end: start, countries: ALL, numbered: true } : null;
}

/** An address with no postcode, or one after the town, whose street stands in this line. */
export function continentalByStreet(lines: string[], line: number): ParsedAddress | null {
  const text = lines[line]?.slice(0, 600) ?? '';
  const streets = streetsIn(text);
  const street = streets.find(({ numbered }) => numbered);
  if (!street) return streets[0]?.start === 0 ? unnumbered(streets[0], text, line) : null;
  const townFirst = TOWN_FIRST.exec(
    street.start === 0 ? (lines[line - 1]?.slice(-60) ?? '') : text.slice(0, street.start).slice(-60),
  );
  if (townFirst?.[1] && townFirst[2] && isPlace(townFirst[2])) {
    const [, postalCode, locality] = townFirst;
    const countries = street.countries.filter((code) => COUNTRIES[code]?.postalCode?.test(postalCode));
    const firstLine = street.start === 0 ? line - 1 : line;
    if (countries.length > 0)
      return {
        street: street.text,
        locality,
        region: null,
        postalCode,
        countries,
        form: 'partial',
        firstLine,
        lastLine: line,
      };
  }
  const [name = '', glued] = street.text.split(/ à (?=[A-ZÉ])/);
  const rest = glued ?? text.slice(street.end).replace(/^[ ,.|·•–-]*(?:(?:in|à|a|en|em|te) )?/, '');
  const after = withoutDistrict((rest || (lines[line + 1] ?? '')).slice(0, 80));
  const town = townIn(after);
  if (!town || FLOOR.test(town.locality) || (!rest && after.length > town.locality.length + 20)) return null;
  const postalCode =
    /^[^\d]{0,25}?[ ,(](\d{4}-\d{3}|\d{5}|\d{4} ?[A-Z]{2})\b(?![ .-]?\d)/.exec(
      after.slice(town.locality.length),
    )?.[1] ?? null;
  const countries = town.country ? [town.country] : [...new Set(street.countries)];
  const isWholeLine = street.start === 0 && rest === town.locality && isCapitalised(text) && !QUANTITY.test(rest);
  const isSetOff = glued !== undefined || isWholeLine || !text.startsWith(` ${town.locality}`, street.end);
  const form = postalCode || town.country || town.region ? 'partial' : rest && isSetOff ? 'loose' : 'bare';
  return {
    street: name,
    locality: town.locality,
    region: town.region,
    postalCode,
    countries,
    form,
    firstLine: line,
    lastLine: rest ? line : line + 1,
  };
}

function withoutDistrict(text: string): string {
  return DISTRICT.test(text) ? text.replace(/^[^,–|]*(?:[,–|] *|$)/, '') : text;
}

/** A line that holds only a street and its town: `Largo do Amieiro (Sintra)`. */
function unnumbered({ text: street, end, countries }: Street, text: string, line: number): ParsedAddress | null {
  const [locality, ...more] = partsOf(text.slice(end), line).map((part) => part.text);
  if (!locality || !isPlace(locality) || more.some((part) => !countryNamed(part))) return null;
  return {
    street,
    locality,
    region: null,
    postalCode: null,
    countries: [...new Set(countries)],
    form: 'bare',
    firstLine: line,
    lastLine: line,
  };
}

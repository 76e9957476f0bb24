import { withoutAccents } from '../../language/fold.js';
import { composed } from '../../language/languages.js';
import { anyOf, entriesOf } from '../../language/word-list.js';
import { tidyCode } from './by-style.js';
import type { ParsedAddress } from './parts.js';
import type { Style } from './style.js';

// Addresses as Japan writes them: postcode, prefecture, town, then district and numbers, with no spaces between.

/** In every line that names a town. */
export const TOWN_SIGN = /[市区町村]/;
const NAME = '[\\u3005\\u3041-\\u30fc\\u4e00-\\u9fff]';
/** A district with its town, a city with any ward, or a ward or town alone. 四日市市 and 市川市 hold the word for a city. */
const TOWN = `${NAME}{1,4}郡 ?${NAME}{1,6}?[町村]町?|[^区\\s\\w!-/:-@]{1,7}?市市?(?:${NAME}{1,4}?区)?|${NAME}{1,5}?[区町村]`;
const NUMBERS = '[\\d一二三四五六七八九十]+(?:丁目|番地?|号|条|-|の)? ?';
const ADDRESS = new RegExp(
  `^ ?(?<town>${TOWN}) ?(?<street>${NAME}{0,16}? ?(?=\\d|.{1,2}丁目)(?:${NUMBERS}|[東西南北](?=\\d)){1,6})(?<building>.*)`,
);
const AFTER_ADDRESS = composed(
  (list) => new RegExp(`(?:${anyOf(list('afterTown'))}|[(【\\[|/、。※☎]|0\\d{1,3}-\\d).*`, 'i'),
);
const MAX_LINE_CHARS = 300;
const MAX_BUILDING_CHARS = 30;

const plain = (line = ''): string =>
  withoutAccents(line.slice(0, MAX_LINE_CHARS)).replace(/(?<=\d) ?[‐-―−ー─] ?(?=\d)/g, '-');

export function unspacedAddresses(lines: string[], likely: number[], style: Style, regions: string): ParsedAddress[] {
  const prefectures = entriesOf(regions);
  return likely.flatMap((line): ParsedAddress[] => {
    const goesOn = /[市区町村]$/.test(lines[line] ?? '');
    const text = plain(lines[line]) + (goesOn ? plain(lines[line + 1]) : '');
    const own = [...text.matchAll(style.postcode)][0];
    const region = prefectures.find((name) => text.includes(name)) ?? null;
    const above = own
      ? undefined
      : [...plain(lines[line - 1]).matchAll(style.postcode)].find(
          ({ 0: all, index, input }) => index + all.length === input.length,
        );
    const afterLabel = text.search(/(?<=^|[: 】\]])[^: 】\]]{1,7}[市区]/);
    const start = region
      ? text.indexOf(region) + region.length
      : own
        ? own.index + own[0].length
        : Math.max(0, afterLabel);
    const { town, street, building = '' } = ADDRESS.exec(text.slice(start))?.groups ?? {};
    // "渋谷区で10年" has a number, but no block and house.
    if (!town || !street || !/\d-\d|丁目|番|\D\d{2,4} ?$/.test(street) || /^[年分名件%円]/.test(building)) return [];
    const code = (own ?? above)?.groups?.code;
    const name = building.replace(AFTER_ADDRESS.pattern, '').trimEnd();
    return [
      {
        street: (street + (name.length <= MAX_BUILDING_CHARS ? name : '')).trim(),
        locality: town.replace(' ', ''),
        region,
        postalCode: code ? tidyCode(code, style) : null,
        countries: [style.country],
        form: code ? 'full' : region ? 'partial' : 'loose',
        firstLine: above ? line - 1 : line,
        lastLine: goesOn ? line + 1 : line,
      },
    ];
  });
}

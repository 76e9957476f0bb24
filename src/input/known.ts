import { LRUCache } from 'lru-cache';
import { foldWords } from '../language/fold.js';
import type { ColumnChoices, ColumnRole } from '../model/column-roles.js';
import type { KnownFacts } from '../model/input-row.js';
import type { Geo } from '../model/listing.js';
import { chosenRoles } from './choices.js';
import { headerKey } from './columns.js';
import { isNested, listInCell, memberOf, parsed } from './nested.js';
import { pointAt, pointOf, pointOfText } from './places.js';
import { KNOWN_NAMES, NO_VALUE, NOT_A_NAME, OTHER_URL_NAMES } from './words.js';

/** For each role, its columns, the best first. */
export type Roles = Partial<Record<ColumnRole, { name: string; value: string; rank: number }[]>>;

type Meaning = { role: ColumnRole; rank: number };

const MAX_FACT_CHARS = 1200;
const CHOSEN = -1;
const USUAL = new Map(
  Object.entries({ ...KNOWN_NAMES, url: OTHER_URL_NAMES }).flatMap(([role, names]) =>
    names.map((name, rank): [string, Meaning] => [headerKey(name), { role: role as ColumnRole, rank }]),
  ),
);

/** "Shop" or "Store" may head a name, or else a branch's number or OpenStreetMap's `shop=bakery`. */
const isNoName = (header: string, value: string): boolean =>
  !/name|title/i.test(header) && (NOT_A_NAME.test(value) || (header === 'shop' && /^[a-z_;]*$/.test(value)));

/** Makes the function that gives the roles of a row's columns. */
export function roleFinder(choices: ColumnChoices): (columns: Record<string, string>) => Roles {
  const chosen = chosenRoles(choices);
  function meaningOf(name: string): Meaning | false {
    // Our own CSV puts `input_` before a user's column that has the name of one of ours.
    const key = headerKey(name.replace(/^input_/, ''));
    const role = chosen.get(headerKey(name)) ?? chosen.get(key);
    if (role) return !['none', 'url'].includes(role) && { role, rank: CHOSEN };
    const usual = USUAL.get(key);
    if (!usual || choices[usual.role]) return false;
    // The user's street would otherwise lose to a column that we took for the whole address.
    return !(usual.role === 'address' && choices.street?.length) && usual;
  }
  const meanings = new LRUCache<string, Meaning | false>({ max: 2000, memoMethod: meaningOf });
  return (columns) => {
    const roles: Roles = {};
    for (const [name, cell] of Object.entries(columns)) {
      const meaning = meanings.memo(name);
      if (!meaning) continue;
      const { role, rank } = meaning;
      const value = NO_VALUE.test(cell) ? '' : cell;
      if (role === 'name' && rank !== CHOSEN && isNoName(name, value)) continue;
      // Where the shop's name is empty, a "Name" beside it is still the contact's. Other roles fall back on the next column.
      const order = value || role === 'name' ? rank : Number.MAX_SAFE_INTEGER;
      roles[role] = [...(roles[role] ?? []), { name, value, rank: order }].sort((a, b) => a.rank - b.rank);
    }
    return roles;
  };
}

export const rolesOf = roleFinder({});

export const best = (roles: Roles, role: ColumnRole): string => roles[role]?.[0]?.value.trim() ?? '';

function addressOf(roles: Roles): string {
  const whole = best(roles, 'address');
  if (isNested(whole)) {
    const keys = ['freeform', 'street', 'locality', 'city', 'region', 'postcode'];
    return keys.flatMap((key) => memberOf(whole, key) || []).join(', ');
  }
  // A column called "address" may hold the whole of it, or only the street.
  const line = whole || best(roles, 'street');
  const isMissing = (part: string): boolean => !` ${foldWords(line)} `.includes(` ${foldWords(part)} `);
  const number = best(roles, 'number');
  const rest = [best(roles, 'street2'), best(roles, 'locality'), best(roles, 'postalCode')];
  const first = line && (!whole || isMissing(number)) ? `${number} ${line}`.trim() : line;
  return [first, ...(whole ? rest.filter(isMissing) : rest)].filter(Boolean).join(', ');
}

/** Scrapers give hours as `{"Monday": "9 AM–5 PM"}` or as `[{"day": "Monday", "hours": "9 AM–5 PM"}]`. */
function hoursOf(cell: string): string {
  const week = isNested(cell) ? parsed(cell) : undefined;
  if (!week) return cell;
  const days: unknown[] = Array.isArray(week) ? week : Object.entries(week);
  return days.map((day) => (typeof day === 'string' ? day : Object.values(day ?? {}).join(': '))).join('; ');
}

export function knownFactsOf(roles: Roles): KnownFacts | null {
  const name = best(roles, 'name');
  const facts = Object.entries({
    name: memberOf(name, 'primary') || (name.startsWith('{') ? '' : name),
    phones: [...new Set(roles.phone?.flatMap(({ value }) => (value ? listInCell(value) : [])))].join('; '),
    address: addressOf(roles),
    hours: hoursOf(best(roles, 'hours')),
  }).filter(([, text]) => text && text.length <= MAX_FACT_CHARS);
  return facts.length ? Object.fromEntries(facts) : null;
}

export function pointIn(roles: Roles): Geo | null {
  const geometry = best(roles, 'geometry');
  return (
    pointAt(best(roles, 'latitude'), best(roles, 'longitude')) ??
    (isNested(geometry) ? pointOf(parsed(geometry)) : pointOfText(geometry))
  );
}

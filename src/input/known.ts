import { LRUCache } from 'lru-cache';
import { foldName, foldWords } from '../language/fold.js';
import type { KnownFacts } from '../model/input-row.js';
import type { Geo } from '../model/listing.js';
import { entriesOf, isNested, memberOf, parsed } from './nested.js';
import { pointAt, pointOf } from './places.js';
import { KNOWN_NAMES, NO_VALUE, OTHER_URL_NAMES } from './words.js';

const NAMES = { ...KNOWN_NAMES, url: OTHER_URL_NAMES };
type Role = keyof typeof NAMES;

/** For each role, the columns that have a value for it, the best first. */
export type Roles = Partial<Record<Role, { name: string; value: string; rank: number }[]>>;

const MAX_FACT_CHARS = 1200;
const ROLES = new Map(
  (Object.keys(NAMES) as Role[]).flatMap((role) =>
    NAMES[role].map((name, rank) => [foldName(name), { role, rank }] as const),
  ),
);
/** Our own CSV puts `input_` before a user's column that has the name of one of ours. */
const folded = new LRUCache<string, string>({ max: 2000, memoMethod: (name) => foldName(name.replace(/^input_/, '')) });

export function rolesOf(columns: Record<string, string>): Roles {
  const roles: Roles = {};
  for (const [name, value] of Object.entries(columns)) {
    const found = typeof value === 'string' && value && ROLES.get(folded.memo(name));
    if (!found || NO_VALUE.test(value)) continue;
    roles[found.role] = [...(roles[found.role] ?? []), { name, value, rank: found.rank }].sort(
      (a, b) => a.rank - b.rank,
    );
  }
  return roles;
}

export const best = (roles: Roles, role: Role): string => roles[role]?.[0]?.value.trim() ?? '';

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
    phones: [...new Set(roles.phones?.flatMap(({ value }) => entriesOf(value)))].join('; '),
    address: addressOf(roles),
    hours: hoursOf(best(roles, 'hours')),
  }).filter(([, text]) => text && text.length <= MAX_FACT_CHARS);
  return facts.length ? Object.fromEntries(facts) : null;
}

export function pointIn(roles: Roles): Geo | null {
  const geometry = best(roles, 'geometry');
  const [, x, y] = /^POINT ?\((\S+) (\S+)\)$/i.exec(geometry) ?? [];
  return (
    pointAt(best(roles, 'latitude'), best(roles, 'longitude')) ??
    pointAt(y, x) ??
    (isNested(geometry) ? pointOf(parsed(geometry)) : null)
  );
}

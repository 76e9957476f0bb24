// The user's word on which column holds what.
import { foldName } from '../language/fold.js';
import { COLUMN_ROLES, type ColumnChoices, type ColumnRole } from '../model/column-roles.js';
import { KnockfirstError } from '../model/errors.js';
import { headerKey, quoted } from './columns.js';
import { ROLE_ALIASES } from './words.js';

const MAY_BE_SEVERAL: ColumnRole[] = ['phone', 'none'];

export const headersOf = (choices: ColumnChoices, role: ColumnRole): string[] => [choices[role] ?? []].flat();

function roleNamed(written: string): ColumnRole {
  const name = foldName(written);
  const role = COLUMN_ROLES.find((one) => foldName(one) === name) ?? ROLE_ALIASES.get(name);
  if (role) return role;
  throw new KnockfirstError('usage', `${quoted(written)} is no role of a column. Use ${COLUMN_ROLES.join(', ')}.`);
}

/** Choices as `--column` takes them: `name=Shop`, or `phone=` for no such column. */
export function parseChoices(pairs: string[]): ColumnChoices {
  const choices: ColumnChoices = {};
  for (const pair of pairs) {
    const [, written, header] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
    if (written === undefined)
      throw new KnockfirstError('usage', `Write ${quoted(pair)} as ROLE=HEADER, such as name=Shop.`);
    const role = roleNamed(written);
    choices[role] = [...headersOf(choices, role), ...(header?.trim() ? [header.trim()] : [])];
  }
  return choices;
}

/** Earlier choices with later ones laid over them: a role or a header that is chosen again loses its earlier choice. */
export function mergeChoices(earlier: ColumnChoices = {}, later: ColumnChoices = {}): ColumnChoices {
  const chosen = chosenRoles(later);
  const merged: ColumnChoices = {};
  for (const role of COLUMN_ROLES) {
    const before = headersOf(earlier, role);
    const kept = before.filter((header) => !chosen.has(headerKey(header)));
    if (later[role] !== undefined) merged[role] = [...(role === 'none' ? kept : []), ...headersOf(later, role)];
    else if (earlier[role] !== undefined && (kept.length || !before.length)) merged[role] = kept;
  }
  return merged;
}

/**
 * The role of each chosen header, by its `headerKey`.
 *
 * @throws KnockfirstError (`usage`) for choices that contradict each other.
 */
export function chosenRoles(choices: ColumnChoices): Map<string, ColumnRole> {
  const refuse = (message: string): never => {
    throw new KnockfirstError('usage', message);
  };
  const roles = new Map<string, ColumnRole>();
  for (const role of Object.keys(choices) as ColumnRole[]) {
    if (!COLUMN_ROLES.includes(role)) refuse(`${quoted(role)} is no role of a column. Use ${COLUMN_ROLES.join(', ')}.`);
    const headers = headersOf(choices, role);
    if (headers.length > 1 && !MAY_BE_SEVERAL.includes(role))
      refuse(`Only one column can be the ${role}, not ${headers.map(quoted).join(' and ')}.`);
    if (role === 'url' && choices.url && !headers.length) refuse('One column must hold the websites.');
    for (const header of headers) {
      const other = roles.get(headerKey(header)) ?? role;
      // A list of domains may well use them as its ids.
      if (other !== role && [other, role].sort().join() !== 'id,url')
        refuse(`The column ${quoted(header)} cannot be both ${other} and ${role}.`);
      roles.set(headerKey(header), role);
    }
  }
  return roles;
}

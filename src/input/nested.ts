// Lists and structures inside one cell: JSON, or `[a, b]` and `{'key': value}` as DuckDB and Python write them.

export const isNested = (cell: string): boolean => /^[[{]/.test(cell);

export function parsed(cell: string): unknown {
  try {
    return JSON.parse(cell);
  } catch {
    return undefined;
  }
}

const unquoted = (text: string): string =>
  text.trim().replace(/^(['"])(.*)\1$/s, (_, __, inner) => inner.replace(/\\(.)/g, '$1'));

/** The entries of a list, or the cell alone. */
export function listInCell(cell: string): string[] {
  if (!/^\[.*\]$/s.test(cell)) return [cell];
  const list = parsed(cell);
  const entries = Array.isArray(list)
    ? list
    : cell
        .slice(1, -1)
        .split(/,\s|(?<=['"])[,\s](?=['"])/)
        .map(unquoted);
  return entries.filter((entry) => entry && typeof entry !== 'object').map(String);
}

/** A member of a structure, or of the first in a list of them. */
export function memberOf(cell: string, key: string): string {
  if (!isNested(cell)) return '';
  const json = parsed(cell);
  if (json !== undefined) {
    const value = ([json].flat()[0] as Record<string, unknown> | null | undefined)?.[key];
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  }
  const value = new RegExp(`'${key}': (.{0,400}?)(?:, '\\w+': |\\})`).exec(cell)?.[1] ?? '';
  return /^(NULL|None)$/.test(value) ? '' : unquoted(value);
}

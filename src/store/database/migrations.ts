import { readdirSync, readFileSync } from 'node:fs';
import { KnockfirstError } from '../../model/errors.js';
import type { Provider } from './database.js';

/** Named as Prisma's own, so that its schema tools leave it out of a comparison. */
export const CREATE_MIGRATIONS_TABLE = 'CREATE TABLE IF NOT EXISTS "_prisma_migrations" ("name" TEXT PRIMARY KEY)';

export interface Migration {
  name: string;
  sql: string;
}

/** The migrations that a store still needs, in order. Refuses a store that a later release has changed. */
export function missingMigrations(provider: Provider, applied: string[]): Migration[] {
  const folder = new URL(`../../../prisma/migrations/${provider}/`, import.meta.url);
  const known = readdirSync(folder).sort();
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown)
    throw new KnockfirstError(
      'store',
      `this store was written by a later knockfirst (it has migration ${unknown}). Upgrade to open it.`,
    );
  return known
    .filter((name) => !applied.includes(name))
    .map((name) => ({ name, sql: readFileSync(new URL(name, folder), 'utf8') }));
}

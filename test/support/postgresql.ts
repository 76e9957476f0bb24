import { afterAll, beforeAll } from 'vitest';
import { postgresqlFolder, startPostgresql } from '../../scripts/postgresql.mjs';

/** Without PostgreSQL its tests are skipped, but never in CI. */
export const lacksPostgresql = !process.env.CI && !postgresqlFolder();

/** A real server for the tests of one file. It is there once they run. */
export function usePostgresql() {
  const server = {};
  beforeAll(async () => void (lacksPostgresql || Object.assign(server, await startPostgresql())));
  afterAll(() => server.close?.());
  return server;
}

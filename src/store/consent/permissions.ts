import { PERMISSION_MS, type Permission } from '../../model/permission.js';
import { among, type Sql } from '../database/sql.js';

/** The latest permission in force on each of these hosts. */
export async function permissionsOn(sql: Sql, hosts: string[], now: number): Promise<Map<string, Permission>> {
  const found = await sql.all<Permission>`
    SELECT "permits" AS "host", "id" AS "request", "provedAt" AS "at" FROM "OwnerRequest"
    WHERE "permits" IN ${among(hosts)} AND "provedAt" > ${now - PERMISSION_MS} ORDER BY "provedAt"`;
  return new Map(found.map((permission) => [permission.host, permission]));
}

import type { KeyRecords } from '../../model/store/keys.js';
import type { Database } from '../database/database.js';
import type { KeyRecord } from '../generated/sqlite/client.js';

type Mark = 'seenAt' | 'revokedAt';

export function keyRecordsIn({ prisma, sql }: Database): KeyRecords {
  const all = (): Promise<KeyRecord[]> => sql.all`SELECT * FROM "KeyRecord"`;
  const marked = async (mark: Mark): Promise<Set<string>> =>
    new Set((await all()).filter((key) => key[mark] !== null).map(({ keyid }) => keyid));
  async function record(mark: Mark, keyid: string, at: number): Promise<void> {
    await prisma.keyRecord.upsert({ where: { keyid }, create: { keyid, [mark]: at }, update: { [mark]: at } });
  }
  return {
    revoked: () => marked('revokedAt'),
    revocations: async () =>
      (await all()).flatMap(({ keyid, revokedAt }) => (revokedAt === null ? [] : { keyid, at: revokedAt })),
    recordRevoked: (keyid, at) => record('revokedAt', keyid, at),
    seen: () => marked('seenAt'),
    recordSeen: (keyid, at) => record('seenAt', keyid, at),
  };
}

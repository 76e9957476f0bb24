import type { KeyRecords } from '../../model/store/keys.js';
import type { Database } from '../database/database.js';

type Mark = 'seenAt' | 'revokedAt';

export function keyRecordsIn({ prisma, sql }: Database): KeyRecords {
  async function marked(mark: Mark): Promise<Set<string>> {
    const found = await sql.all<{ keyid: string } & Record<Mark, number | null>>`SELECT * FROM "KeyRecord"`;
    return new Set(found.filter((key) => key[mark] !== null).map(({ keyid }) => keyid));
  }
  async function record(mark: Mark, keyid: string, at: number): Promise<void> {
    await prisma.keyRecord.upsert({ where: { keyid }, create: { keyid, [mark]: at }, update: { [mark]: at } });
  }
  return {
    revoked: () => marked('revokedAt'),
    revocations: async () =>
      (await prisma.keyRecord.findMany()).flatMap(({ keyid, revokedAt }) =>
        revokedAt === null ? [] : { keyid, at: revokedAt },
      ),
    recordRevoked: (keyid, at) => record('revokedAt', keyid, at),
    seen: () => marked('seenAt'),
    recordSeen: (keyid, at) => record('seenAt', keyid, at),
  };
}

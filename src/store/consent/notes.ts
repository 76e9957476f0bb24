import type { NoteKind, Notes } from '../../model/store/notes.js';
import { domainOf } from '../../model/url.js';
import type { GroupCommit } from '../database/group-commit.js';
import { lastOfEach, parsed, rows } from '../database/sql.js';
import { strongestRestrictions } from '../gate/restrictions.js';

interface Key {
  kind: NoteKind;
  url: string;
}
type NoteRow = Key & { value: string };

const keyOf = ({ kind, url }: Key): string => `${kind} ${url}`;

export function notesIn(group: GroupCommit): Notes {
  const read = group.define('read', async (keys: Key[], sql) => {
    const found = await sql.all<NoteRow>`
      SELECT "kind", "url", "value" FROM "Note" WHERE ("kind", "url") IN ${rows({ kind: 'text', url: 'text' }, keys)}`;
    const values = new Map(found.map((row) => [keyOf(row), row.value]));
    return keys.map((key) => values.get(keyOf(key)) ?? null);
  });
  const write = group.defineWrite(async (given: NoteRow[], sql, now) => {
    // A first contact that ends after an erasure must not bring the site's name back.
    const restrictions = await strongestRestrictions(
      sql,
      now,
      given.map(({ url }) => [new URL(url)]),
    );
    const notes = given.filter((_, at) => restrictions[at]?.kind !== 'opt-out');
    const written = rows(
      { kind: 'text', url: 'text', domain: 'text', value: 'text' },
      lastOfEach(notes, keyOf).map((note) => ({ ...note, domain: domainOf(new URL(note.url).hostname) })),
    );
    return sql.run`
      INSERT INTO "Note" ("kind", "url", "domain", "value") SELECT * FROM ${written} AS r ORDER BY "kind", "url"
      ON CONFLICT ("kind", "url") DO UPDATE SET "value" = excluded."value"`;
  });
  return {
    read: async (kind, url) => parsed(await read({ kind, url })),
    write: (kind, url, value) => write({ kind, url, value: JSON.stringify(value) }),
  };
}

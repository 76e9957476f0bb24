import { existsSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { DAY, isoOf } from '../../model/time.js';
import type { OpenHome } from '../home.js';

const BACKUPS_KEPT = 7;
/** A time as a folder's name has it, since Windows allows no colon there. */
const STAMP = /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z$/;

/** Has `write` make a backup in the folder `backups` unless the last is under a day old, and deletes the oldest. */
export async function keepBackedUp(
  { settings, folder: homeFolder, store, clock }: OpenHome,
  backups: string,
  write: (folder: string, signal: AbortSignal) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const folder = resolve(homeFolder, backups);
  const prefix = `${settings.bot.name}-`;
  /** Ours, the oldest first. One from the future, made under a wrong clock, is neither counted nor deleted. */
  const made = (): { name: string; at: number }[] =>
    (existsSync(folder) ? readdirSync(folder) : [])
      .filter((name) => name.startsWith(prefix) && STAMP.test(name.slice(prefix.length)))
      .sort()
      .map((name) => ({ name, at: Date.parse(name.slice(prefix.length).replace(STAMP, '$1:$2:$3Z')) }))
      .filter(({ at }) => at <= clock());
  const isDue = (): boolean => (made().at(-1)?.at ?? 0) + DAY <= clock();
  if (!isDue()) return;
  await store.leases.with('backup', signal, async (held) => {
    if (!isDue()) return;
    await write(join(folder, prefix + isoOf(clock()).replace(/:|\.\d+/g, '')), held);
    for (const { name } of made().slice(0, -BACKUPS_KEPT)) await rm(join(folder, name), { recursive: true });
  });
}

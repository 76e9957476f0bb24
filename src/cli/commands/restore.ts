import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { backupPaths, readManifest } from '../../app/backup-folder.js';
import { homePaths, loadHome } from '../../config/home.js';
import { KeyFiles } from '../../identity/key-files.js';
import { KnockfirstError } from '../../model/errors.js';
import { isoOf, systemClock } from '../../model/time.js';
import { storeFault } from '../../store/database/faults.js';
import { restoreStore } from '../../store/upkeep/restore.js';
import { examples } from '../help.js';
import { plain, print } from '../terminal.js';

export function define(program: Command): void {
  program
    .command('restore')
    .description('bring a backup back, into an empty folder or its own home; newer stops and revocations are kept')
    .argument('<folder>', 'a folder that "backup" made')
    .addHelpText('after', examples('restore ../backups/2027-01-31'))
    .action((folder: string) => restore(folder).catch((error: unknown) => Promise.reject(storeFault(error))));
}

async function restore(folder: string): Promise<void> {
  const { bot, madeAt } = readManifest(folder);
  const from = backupPaths(folder);
  const home = homePaths(process.cwd());
  const lacking = Object.values(from).find((path) => !existsSync(path));
  if (lacking)
    throw new KnockfirstError('input', `the backup lacks ${lacking}. Copy the whole folder, or use another.`);

  const files = new KeyFiles(home.keysFolder);
  const present = new Map(files.read().map((key) => [key.keyid, key]));
  const saved = new KeyFiles(from.keys).read();
  const hasSettings = existsSync(home.settingsFile);
  if (
    (present.size && !saved.some(({ keyid }) => present.has(keyid))) ||
    (hasSettings && loadHome(home.folder).settings.bot.name !== bot)
  )
    throw new KnockfirstError(
      'usage',
      `this folder is another home than the one that was backed up (${bot}). Run "restore" in an empty folder.`,
    );

  const aside = `replaced-${isoOf(systemClock()).replaceAll(':', '')}.db`;
  const earlier = await restoreStore({
    snapshot: from.store,
    dataFolder: home.dataFolder,
    aside: join(home.folder, aside),
  });
  for (const key of saved)
    if (!present.has(key.keyid) || (key.revokedAt !== null && present.get(key.keyid)?.key)) await files.write(key);
  if (!hasSettings) copyFileSync(from.settings, home.settingsFile);

  const lines = [
    `Restored ${bot} as it was at ${madeAt}.`,
    earlier === 'heeded'
      ? 'Stops, erasures, blocks and revocations made since then still hold.'
      : 'Before you crawl, repeat any "stop" or "keys revoke" made since then: they could not be read here.',
    earlier !== 'none' && `The store that was here is now ${aside}. Delete it soon: erasures do not reach it.`,
    loadHome(home.folder).settings.database &&
      'Now run "knockfirst move" to fill an empty PostgreSQL database from it.',
  ];
  print(...lines.flatMap((line) => (line ? plain(line) : [])));
}

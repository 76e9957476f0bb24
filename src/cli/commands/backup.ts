import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { BACKUP_FORMAT, backupPaths } from '../../app/backup-folder.js';
import { type OpenHome, withHome } from '../../app/home.js';
import { KeyFiles } from '../../identity/key-files.js';
import { KnockfirstError, messageOf } from '../../model/errors.js';
import { isoOf } from '../../model/time.js';
import { SQLITE_FILE } from '../../store/database/database.js';
import { snapshot } from '../../store/upkeep/snapshot.js';
import { examples } from '../help.js';
import { plain, print } from '../terminal.js';

export function define(program: Command): void {
  program
    .command('backup')
    .description('copy the settings, the keys and the store to a new folder, even while a batch runs')
    .argument('<folder>', 'where to put it; it must not exist yet')
    .addHelpText('after', examples('backup ../backups/2027-01-31'))
    .action((folder: string) => withHome((home) => backup(home, folder)));
}

async function backup(home: OpenHome, given: string): Promise<void> {
  const folder = resolve(given);
  if (existsSync(folder))
    throw new KnockfirstError('usage', `${given} exists already, and a backup never overwrites. Name a new folder.`);
  let draft: string | undefined;
  try {
    mkdirSync(dirname(folder), { recursive: true });
    draft = mkdtempSync(`${folder}.unfinished-`);
    await fill(home, draft);
    renameSync(draft, folder);
  } catch (error) {
    if (draft) rmSync(draft, { recursive: true, force: true });
    throw new KnockfirstError('output', `no backup was written to ${given}: ${messageOf(error)}`, { cause: error });
  }
  print(plain(`Backed up to ${given}. It holds the private keys, so keep it as safe as keys/.`));
}

async function fill(
  { settings, settingsFile, keysFolder, dataFolder, clock }: OpenHome,
  folder: string,
): Promise<void> {
  const to = backupPaths(folder);
  const manifest = { format: BACKUP_FORMAT, bot: settings.bot.name, madeAt: isoOf(clock()) };
  await snapshot(
    settings.database ? { databaseUrl: settings.database } : { file: join(dataFolder, SQLITE_FILE) },
    to.store,
  );
  const keys = new KeyFiles(to.keys);
  for (const key of new KeyFiles(keysFolder).read()) await keys.write(key);
  copyFileSync(settingsFile, to.settings);
  for (const file of [to.store, to.settings]) chmodSync(file, 0o600);
  writeFileSync(to.manifest, `${JSON.stringify(manifest, null, 2)}\n`, { flush: true });
}

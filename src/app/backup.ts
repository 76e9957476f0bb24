import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { z } from 'zod';
import { homePaths, loadHome } from '../config/home.js';
import { KeyFiles } from '../identity/key-files.js';
import { KnockfirstError, messageOf } from '../model/errors.js';
import { BACKUP_FILES } from '../model/home-files.js';
import { type Clock, isoOf, systemClock } from '../model/time.js';
import { SQLITE_FILE } from '../store/database/database.js';
import { storeFault } from '../store/database/faults.js';
import { withBackupDraft } from '../store/upkeep/drafts.js';
import { readMark, removeMark, writeMark } from '../store/upkeep/own-store.js';
import { restoreStore } from '../store/upkeep/restore.js';
import { snapshot } from '../store/upkeep/snapshot.js';
import { loadPublisher, type OpenHome } from './home.js';

const BACKUP_FORMAT = 1;

const manifestSchema = z.object({ format: z.int(), bot: z.string(), madeAt: z.iso.datetime() });

function backupPaths(folder: string): Record<'manifest' | 'settings' | 'keys' | 'store', string> {
  return {
    manifest: join(folder, BACKUP_FILES.manifest),
    settings: join(folder, BACKUP_FILES.settings),
    keys: join(folder, BACKUP_FILES.keys),
    store: join(folder, BACKUP_FILES.store),
  };
}

function readManifest(folder: string): z.infer<typeof manifestSchema> {
  let manifest: z.infer<typeof manifestSchema>;
  try {
    manifest = manifestSchema.parse(JSON.parse(readFileSync(backupPaths(folder).manifest, 'utf8')));
  } catch (cause) {
    const message = `${folder} has no readable backup.json. Name a folder that "knockfirst backup" made.`;
    throw new KnockfirstError('input', message, { cause });
  }
  if (manifest.format > BACKUP_FORMAT)
    throw new KnockfirstError('input', `${folder} was made by a newer knockfirst. Upgrade this one.`);
  return manifest;
}

/** Copies the settings, the keys and the store to a new folder. A batch may be running. */
export async function backUp(home: OpenHome, given: string): Promise<void> {
  const folder = resolve(given);
  if (existsSync(folder))
    throw new KnockfirstError('usage', `${given} exists already, and a backup never overwrites. Name a new folder.`);
  if ([home.dataFolder, home.keysFolder].some((own) => folder.startsWith(own + sep)))
    throw new KnockfirstError(
      'usage',
      `${given} is among the home's own files. Name a folder outside data/ and keys/.`,
    );
  const { store, dataFolder, clock } = home;
  try {
    mkdirSync(dirname(folder), { recursive: true });
    await withBackupDraft({ database: store.database, dataFolder, folder, now: clock() }, (draft) => fill(home, draft));
  } catch (error) {
    throw new KnockfirstError('output', `no backup was written to ${given}: ${messageOf(error)}`, { cause: error });
  }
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

export interface Restored {
  bot: string;
  madeAt: string;
  /** Whether the stops, erasures, refusals and revocations made since the backup could be read, and so still hold. */
  keptLater: boolean;
  /** The name in the home of the embedded store that was there. */
  setAside: string | null;
  /** The restored store is embedded, and the settings name PostgreSQL. */
  needsMove: boolean;
}

/** Brings the backup in `folder` back, into an empty folder or its own home. Nothing may have that home open. */
export async function restore(homeFolder: string, folder: string, clock: Clock = systemClock): Promise<Restored> {
  const { bot, madeAt } = readManifest(folder);
  const from = backupPaths(folder);
  const home = homePaths(homeFolder);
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

  const own = readMark(home.dataFolder)?.store;
  if (own === 'postgresql' && hasSettings && !loadHome(home.folder).settings.database)
    throw new KnockfirstError(
      'settings',
      'this home\'s store is in PostgreSQL. Set "database" or DATABASE_URL to it, so that the stops made since the backup are kept, or restore into an empty folder.',
    );
  // Settings with no store would start a home with no stop list, so such a folder opens nothing until the end.
  const file = join(home.dataFolder, SQLITE_FILE);
  const isNew = !own && !existsSync(file);
  if (isNew) writeMark(home.dataFolder, { store: 'restoring' });
  // All that an earlier restore can have left there is its own copy of a backup.
  if (own === 'restoring') rmSync(file, { force: true });
  if (!hasSettings) {
    copyFileSync(from.settings, `${home.settingsFile}.new`);
    renameSync(`${home.settingsFile}.new`, home.settingsFile);
  }
  const aside = `replaced-${isoOf(clock()).replaceAll(':', '')}.db`;
  try {
    const { database } = loadHome(home.folder).settings;
    const { keptLater, wasSetAside } = await restoreStore({
      snapshot: from.store,
      dataFolder: home.dataFolder,
      aside: join(home.folder, aside),
      databaseUrl: database,
      botName: bot,
      now: clock(),
      loadPublisher,
    });
    for (const key of saved)
      if (!present.has(key.keyid) || (key.revokedAt !== null && present.get(key.keyid)?.key)) await files.write(key);
    writeMark(home.dataFolder, { store: 'embedded' });
    return { bot, madeAt, keptLater, setAside: wasSetAside ? aside : null, needsMove: database !== undefined };
  } catch (error) {
    if (!hasSettings) rmSync(home.settingsFile);
    if (isNew && !existsSync(file)) removeMark(home.dataFolder);
    throw storeFault(error);
  }
}

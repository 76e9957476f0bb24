import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { type Home, homePaths, SETTINGS_FILE } from '../config/home.js';
import { parseSettings, type SettingsFile } from '../config/settings.js';
import { Keyring } from '../identity/keyring.js';
import { KnockfirstError, messageOf } from '../model/errors.js';
import { type Clock, systemClock } from '../model/time.js';
import { refuseUnfinishedRestore } from '../store/upkeep/own-store.js';

export function refuseExistingHome(folder: string): void {
  refuseUnfinishedRestore(homePaths(folder).dataFolder);
  if (existsSync(homePaths(folder).settingsFile))
    throw new KnockfirstError(
      'usage',
      `${SETTINGS_FILE} is already here, and init never overwrites. Edit that file, or run init in another folder.`,
    );
}

/** Makes a home: the settings, and a first key unless `keys/` has one. It never overwrites. */
export async function createHome(folder: string, file: SettingsFile, clock: Clock = systemClock): Promise<Home> {
  const paths = homePaths(folder);
  const settings = parseSettings(file);
  refuseExistingHome(folder);
  // The key comes first, so that a home that has settings always has a key.
  await new Keyring(paths.keysFolder, clock).create();
  try {
    mkdirSync(paths.folder, { recursive: true });
    writeFileSync(paths.settingsFile, `${JSON.stringify(file, null, 2)}\n`, { flag: 'wx' });
  } catch (error) {
    throw new KnockfirstError('output', `cannot write ${paths.settingsFile}: ${messageOf(error)}`, { cause: error });
  }
  return { ...paths, settings };
}

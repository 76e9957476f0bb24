import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { codeOf, KnockfirstError, messageOf } from '../model/errors.js';
import { HOME_FILES } from '../model/home-files.js';
import { parseSettings, type Settings } from './settings.js';

export const SETTINGS_FILE = HOME_FILES.settings;

/** Where one bot keeps its settings, keys and embedded store. */
export interface HomePaths {
  folder: string;
  settingsFile: string;
  keysFolder: string;
  dataFolder: string;
}

export interface Home extends HomePaths {
  settings: Settings;
}

export function homePaths(path: string): HomePaths {
  const folder = resolve(path);
  return {
    folder,
    settingsFile: join(folder, SETTINGS_FILE),
    keysFolder: join(folder, HOME_FILES.keys),
    dataFolder: join(folder, HOME_FILES.data),
  };
}

/** Reads a home's settings. `DATABASE_URL` in `env` applies where the file names no database. */
export function loadHome(path: string, env: NodeJS.ProcessEnv = process.env): Home {
  const paths = homePaths(path);
  const settings = parseSettings(readSettingsFile(paths), SETTINGS_FILE);
  if (!settings.database && env.DATABASE_URL) {
    if (!/^postgres(ql)?:\/\//.test(env.DATABASE_URL))
      throw new KnockfirstError(
        'settings',
        'DATABASE_URL must be a postgresql:// address; unset it to use SQLite in data/',
      );
    settings.database = env.DATABASE_URL;
  }
  return { ...paths, settings };
}

function readSettingsFile({ folder, settingsFile }: HomePaths): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(settingsFile)));
  } catch (error) {
    const message =
      codeOf(error) === 'ENOENT'
        ? `there is no ${SETTINGS_FILE} in ${folder}. Run "knockfirst init" there to give your crawler a name and a key.`
        : `${SETTINGS_FILE} cannot be read as JSON: ${messageOf(error)}`;
    throw new KnockfirstError('settings', message, { cause: error });
  }
}

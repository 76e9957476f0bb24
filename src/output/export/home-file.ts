import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { BACKUP_FILES, HOME_FILES } from '../../model/home-files.js';

/** Whether a path names the settings, a key or the store of any home or backup. Some disks ignore letter case. */
export function isHomeFile(file: string): boolean {
  const [folder, name] = [dirname(file), basename(file).toLowerCase()];
  // The store's journals, and the copy that `move` leaves, begin with its name.
  if (name === HOME_FILES.settings || name.startsWith(HOME_FILES.store)) return true;
  if (name === HOME_FILES.storeMark && basename(folder) === HOME_FILES.data) return true;
  if (Object.values<string>(BACKUP_FILES).includes(name) && existsSync(join(folder, BACKUP_FILES.store)))
    return existsSync(join(folder, BACKUP_FILES.manifest));
  const marks = [HOME_FILES.settings, BACKUP_FILES.manifest];
  // The working directory's keys/ may be a link to a folder of any name.
  return [dirname(folder), process.cwd()].some((home) => {
    const keys = join(home, HOME_FILES.keys);
    return (
      marks.some((mark) => existsSync(join(home, mark))) &&
      existsSync(keys) &&
      realpathSync.native(keys) === realpathSync.native(folder)
    );
  });
}

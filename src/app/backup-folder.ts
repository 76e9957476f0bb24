import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { KnockfirstError } from '../model/errors.js';

export const BACKUP_FORMAT = 1;

const manifestSchema = z.object({ format: z.int(), bot: z.string(), madeAt: z.iso.datetime() });

/** The names differ from a home's, so that nobody crawls from a backup and its old stop list by mistake. */
export function backupPaths(folder: string): Record<'manifest' | 'settings' | 'keys' | 'store', string> {
  return {
    manifest: join(folder, 'backup.json'),
    settings: join(folder, 'settings.json'),
    keys: join(folder, 'keys'),
    store: join(folder, 'store.db'),
  };
}

export function readManifest(folder: string): z.infer<typeof manifestSchema> {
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

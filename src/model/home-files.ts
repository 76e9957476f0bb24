/** The names of what a home holds. */
export const HOME_FILES = {
  settings: 'knockfirst.config.json',
  keys: 'keys',
  data: 'data',
  /** In the data folder. */
  store: 'knockfirst.db',
  /** In the data folder: which store is this home's own. */
  storeMark: 'store.json',
} as const;

/** These differ from a home's, so that nobody crawls from a backup and its old stop list by mistake. */
export const BACKUP_FILES = {
  manifest: 'backup.json',
  settings: 'settings.json',
  keys: 'keys',
  store: 'store.db',
} as const;

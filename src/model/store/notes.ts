/** `robots`, `consent` and `survey` are kept for an origin, `terms` for a document. */
export type NoteKind = 'robots' | 'consent' | 'terms' | 'survey';

/** What was learnt about an origin or a document, as JSON whose shape belongs to the code that writes it. */
export interface Notes {
  read<T>(kind: NoteKind, url: string): Promise<T | null>;
  write<T>(kind: NoteKind, url: string, value: T): Promise<void>;
}

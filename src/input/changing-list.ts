import { statSync } from 'node:fs';
import { KnockfirstError } from '../model/errors.js';
import { readSourceList, type SourceList } from './source-list.js';

/** A list of sources whose files may be edited while it is watched. */
export class ChangingList {
  private readStamp = '';
  private lastStamp = '';

  constructor(private readonly sources: string[]) {}

  read(): Promise<SourceList> {
    this.readStamp = this.lastStamp = this.stamp();
    return readSourceList(this.sources);
  }

  /**
   * The list, once a file has changed and then rested from one look to the next, so that a half-saved one is not
   * taken. One that cannot be used has no `rows`, and the old list should stay in force. Standard input is read only once.
   */
  async readIfChanged(): Promise<Partial<SourceList> | null> {
    const stamp = this.stamp();
    const hasRested = stamp === this.lastStamp;
    this.lastStamp = stamp;
    if (stamp === this.readStamp || !hasRested || this.sources.includes('-')) return null;
    try {
      return await this.read();
    } catch (error) {
      if (!(error instanceof KnockfirstError)) throw error;
      return { problems: [`${error.message} The list stays as it was.`] };
    }
  }

  private stamp(): string {
    const stampOf = (path: string): string => {
      try {
        const file = statSync(path);
        return file.isFile() ? `${file.mtimeMs} ${file.size}` : '';
      } catch {
        return ''; // an address that was typed out, or a file that is being replaced
      }
    };
    return this.sources.map(stampOf).join();
  }
}

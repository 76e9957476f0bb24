import { KnockfirstError } from '../model/errors.js';

export const UNPUBLISHED_SITES = 100;

export interface AllowanceOptions {
  isOutside(url: URL): Promise<boolean>;
  /** Whether the store knows the signing key to have been seen in the published directory. */
  wasKeySeen(): Promise<boolean>;
  /** Fetches the published directory now, and gives what is wrong with it; nothing if the signing key is there. */
  checkDirectory(): Promise<string[]>;
}

/** A signature that nobody can check earns blocks, so a run under an unpublished key reads only a few outside sites. */
export class Allowance {
  private used = 0;
  private wasSeen: Promise<boolean> | undefined;
  private problems: Promise<string[]> | undefined;

  constructor(private readonly options: AllowanceOptions) {}

  /** Throws where one more site would be too many. */
  async admit(url: URL): Promise<void> {
    this.wasSeen ??= this.options.wasKeySeen();
    if ((await this.wasSeen) || !(await this.options.isOutside(url)) || ++this.used <= UNPUBLISHED_SITES) return;
    this.problems ??= this.options.checkDirectory();
    const problems = await this.problems;
    if (problems.length)
      throw new KnockfirstError(
        'unpublished',
        `stopped after ${UNPUBLISHED_SITES} sites, because nobody can check this bot's signatures yet: ${problems.join(' ')} ` +
          'Publish the key directory with "knockfirst serve" or as static files (see docs/keys.md), confirm it with "knockfirst keys check", and run this command again to carry on.',
      );
  }
}

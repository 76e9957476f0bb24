import { KnockfirstError } from '../model/errors.js';

const UNPUBLISHED_SITES = 100;

export interface AllowanceOptions {
  isOutside(url: URL): Promise<boolean>;
  /** The key that signs now. In a long run it can change. */
  keyid(): string;
  /** Whether the store knows that key to have been seen in the published directory. */
  wasKeySeen(): Promise<boolean>;
  /** Fetches the published directory now, and gives what is wrong with it; nothing if the signing key is there. */
  checkDirectory(): Promise<string[]>;
}

/** A signature that nobody can check earns blocks, so a run under an unpublished key reads only a few outside sites. */
export class Allowance {
  private key: { keyid: string; wasSeen: Promise<boolean>; used: number; problems?: Promise<string[]> } | undefined;

  constructor(private readonly options: AllowanceOptions) {}

  /** Throws where one more site would be too many. */
  async admit(url: URL): Promise<void> {
    const keyid = this.options.keyid();
    if (this.key?.keyid !== keyid) this.key = { keyid, wasSeen: this.options.wasKeySeen(), used: 0 };
    const { key } = this;
    if ((await key.wasSeen) || !(await this.options.isOutside(url)) || ++key.used <= UNPUBLISHED_SITES) return;
    key.problems ??= this.options.checkDirectory();
    const problems = await key.problems;
    if (!problems.length) return;
    // A process that lasts looks again, since the key may be published meanwhile.
    key.problems = undefined;
    throw new KnockfirstError(
      'unpublished',
      `stopped after ${UNPUBLISHED_SITES} sites, because nobody can check this bot's signatures yet: ${problems.join(' ')} ` +
        'Publish the key directory with "knockfirst serve" or as static files (see docs/keys.md), confirm it with "knockfirst keys check", and start again to carry on.',
    );
  }
}

import { KnockfirstError, messageOf } from '../../model/errors.js';

export const DAMAGE = /not a database|malformed/i;

const ADVICE: [RegExp, string][] = [
  [
    /disk is full|ENOSPC|EFBIG|disk I\/O error|no space left/i,
    'the store cannot be written: the disk is full or failing. Free some space',
  ],
  [/is locked|timed out|P1008/i, 'another program has kept the store locked. Close it'],
  [DAMAGE, 'the store in data/ is damaged. Restore it from a backup'],
  [/readonly|EACCES|EROFS|unable to open/i, 'the store in data/ cannot be written. Check its owner and permissions'],
];

/** Says what a database error means for the user. Whatever was acknowledged before it is safe. */
export function storeFault(error: unknown): KnockfirstError {
  if (error instanceof KnockfirstError) return error;
  const message = messageOf(error).trim();
  const advice =
    ADVICE.find(([pattern]) => pattern.test(message))?.[1] ??
    `the store failed (${message.split('\n').at(-1)}). Mend that`;
  return new KnockfirstError('store', `${advice}, then run the same command again to carry on.`, { cause: error });
}

/** An error from Prisma or its driver, which a query outside a group commit throws as it is. */
export function isDatabaseError(error: unknown): boolean {
  return error instanceof Error && /^(PrismaClient(Known|Unknown|Initialization)|DriverAdapterError)/.test(error.name);
}

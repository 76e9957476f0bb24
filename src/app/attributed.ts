import type { Attributed } from '../model/edits.js';
import { KnockfirstError } from '../model/errors.js';
import type { Person } from '../model/store/owners.js';
import type { OpenHome } from './home.js';

const MAX_NOTE_CHARS = 1000;

/** Who and why, checked and dated. */
export function attributed({ clock }: OpenHome, person: Person): Attributed {
  const [who, why] = (['who', 'why'] as const).map((name) => {
    const text = typeof person?.[name] === 'string' ? person[name].trim() : '';
    if (!text || text.length > MAX_NOTE_CHARS)
      throw new KnockfirstError(
        'usage',
        `"${name}" is kept with the decision, and needs 1 to ${MAX_NOTE_CHARS} characters.`,
      );
    return text;
  }) as [string, string];
  return { who, why, at: clock() };
}

import { KnockfirstError } from '../model/errors.js';
import type { Person } from '../model/store/owners.js';
import { ask, canAsk } from './terminal.js';

/** Who decides and why, from the flags or else from the terminal. */
export async function personOf({ who, why }: Partial<Person>): Promise<Person> {
  return { who: await required('who', who), why: await required('why', why) };
}

async function required(flag: keyof Person, given: string | undefined): Promise<string> {
  let answer = given?.trim();
  while (!answer && canAsk()) answer = await ask(flag === 'who' ? 'Your name: ' : 'Why: ');
  if (!answer) throw new KnockfirstError('usage', `--${flag} is missing: a decision is kept with who made it and why.`);
  return answer;
}

import { KnockfirstError } from '../../model/errors.js';
import type { Database } from '../database/database.js';
import { metaValue } from '../work/state.js';

/** A store's stops and blocks were given to one bot, and must not be slipped by a change of name. */
export async function checkBotName({ sql }: Database, botName: string): Promise<void> {
  if (!(await metaValue(sql, 'bot')))
    await sql.run`INSERT INTO "Meta" ("key", "value") VALUES ('bot', ${botName}) ON CONFLICT DO NOTHING`;
  const name = await metaValue(sql, 'bot');
  if (name !== botName)
    throw new KnockfirstError(
      'settings',
      `this store belongs to ${name}, but bot.name is ${botName}. Sites that refused ${name} must not meet it under another name: put the name back, or give the other bot a home of its own.`,
    );
}

import { Subjects } from '../language/subjects.js';
import { summariserAt } from '../net/summariser-client.js';
import { itemsIn } from '../store/watching/items.js';
import { sourcesIn } from '../store/watching/sources.js';
import type { Watching } from '../watch/context.js';
import { Writer } from '../watch/writer.js';
import { withAlert } from './alerts.js';
import type { OpenHome } from './home.js';

/** The parts that a `news` or `research` home adds to the crawler's. */
export function watchingIn(home: OpenHome): Watching {
  const { settings, store, clock } = home;
  const { profile, subjects, summariser } = settings;
  return {
    profile: profile === 'research' ? 'research' : 'news',
    sources: sourcesIn(store.database, store.group),
    items: itemsIn(store.database, store.group),
    subjects: new Subjects(subjects),
    writer: summariser ? new Writer(withAlert(home, summariserAt(summariser)), clock) : null,
  };
}

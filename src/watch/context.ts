import type { Analyser } from '../analyse/analyser.js';
import type { Policy } from '../config/profiles.js';
import type { FirstContact } from '../consent/first-contact.js';
import type { Subjects } from '../language/subjects.js';
import type { Store } from '../model/store/index.js';
import type { Items, Sources } from '../model/store/watching.js';
import type { Clock } from '../model/time.js';
import type { Writer } from './writer.js';

/** What only a `news` or `research` home has. */
export interface Watching {
  profile: 'news' | 'research';
  sources: Sources;
  items: Items;
  subjects: Subjects;
  /** Present if the operator has set a summariser. */
  writer: Writer | null;
}

/** What watching needs. There is no gate here: every request goes through a permit. */
export interface WatchContext extends Watching {
  firstContact: FirstContact;
  analyser: Analyser;
  store: Pick<Store, 'leases'>;
  clock: Clock;
  policy: Policy;
  botName: string;
  onFault(url: string, error: unknown): void;
}

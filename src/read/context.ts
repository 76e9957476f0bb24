import type { Analyser } from '../analyse/analyser.js';
import type { FirstContact } from '../consent/first-contact.js';
import type { Renderer } from '../consent/renderer.js';
import type { KnownFacts } from '../model/input-row.js';
import type { CustomField, Location } from '../model/listing.js';
import type { Store } from '../model/store/index.js';
import type { Clock } from '../model/time.js';

/** What reading needs. There is no gate here: every request goes through a permit. */
export interface ReadContext {
  firstContact: FirstContact;
  renderer: Renderer;
  analyser: Analyser;
  /** Waits until the machine has room for one more site. */
  admission: { admit(signal: AbortSignal): Promise<void> };
  store: Pick<Store, 'notes' | 'leases' | 'rows' | 'branches'>;
  /** Whether a row's address or phone is that of one of these places. */
  namesPlace(known: KnownFacts, places: Pick<Location, 'address' | 'phones'>[]): boolean;
  clock: Clock;
  botName: string;
  fields: Record<string, CustomField>;
  surveyIntervalMs: number;
  /** This release. Facts that another one stored are not reused, so that a better extractor reads the pages again. */
  version: string;
}

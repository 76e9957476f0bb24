import { Analyser } from '../analyse/analyser.js';
import { PROFILES } from '../config/profiles.js';
import { FirstContact } from '../consent/first-contact.js';
import { checkDirectory } from '../identity/check.js';
import { Keyring, type SigningKey } from '../identity/keyring.js';
import { Admission } from '../jobs/admission.js';
import { Allowance } from '../jobs/allowance.js';
import type { JobContext } from '../jobs/context.js';
import { Halt } from '../jobs/halt.js';
import { namesPlace } from '../listings/match-branch.js';
import { compareVisits } from '../listings/second-visit.js';
import { Browser } from '../read/browser/index.js';
import { JUDGE_VERSION } from '../rules/terms/verdict.js';
import type { SharedQueue } from '../store/work/queue.js';
import { createGate } from './gate.js';
import type { OpenHome } from './home.js';
import { checkSelectors } from './selectors.js';
import { VERSION } from './version.js';

/** The crawler's parts, joined for one run. Closing it leaves the store open. */
export interface Wiring {
  context: JobContext;
  queue: SharedQueue | undefined;
  close(): Promise<void>;
}

export async function wire(home: OpenHome, onFault: JobContext['onFault']): Promise<Wiring> {
  const { settings, store, clock } = home;
  const { policy, bot } = settings;
  await checkSelectors(settings.fields);
  const keyring = new Keyring(home.keysFolder, clock);
  const revoked = await store.keys.revoked();
  const signingKey = (): SigningKey => keyring.signingKey(revoked);
  signingKey(); // a home with no usable key fails here, and not once for every site
  const watching = settings.profile === 'listings' ? undefined : (await import('./watch-wiring.js')).watchingIn(home);
  const queue = settings.database
    ? await (await import('../store/work/queue.js')).SharedQueue.open(settings.database, store.database, clock)
    : undefined;
  const gate = createGate(home);
  const browser = new Browser(settings);
  const analyser = new Analyser(() => admission.asked);
  const admission: Admission = new Admission(policy.paceMs, () => Math.max(analyser.load, browser.load));
  const firstContact = new FirstContact({ gate, store, settings, clock, analyser, renderer: browser });
  const allowance = new Allowance({
    isOutside: (url) => firstContact.isOutside(url),
    keyid: () => signingKey().keyid,
    wasKeySeen: async () => (await store.keys.seen()).has(signingKey().keyid),
    async checkDirectory() {
      const key = signingKey();
      const { directoryFetcher } = await import('../net/directory-client.js');
      const { seen, problems } = await checkDirectory(
        new URL(bot.url).host,
        [key],
        directoryFetcher(settings.network, bot.userAgent),
        clock(),
      );
      if (!seen.includes(key.keyid)) return problems;
      await store.keys.recordSeen(key.keyid, clock());
      return [];
    },
  });
  return {
    queue,
    context: {
      queue,
      firstContact,
      renderer: browser,
      analyser,
      admission,
      store,
      clock,
      policy,
      allowance,
      halt: new Halt(store.state, policy.paceMs),
      compareVisits,
      namesPlace,
      watching,
      onFault,
      fields: settings.fields,
      botName: bot.name,
      surveyIntervalMs: PROFILES.listings.cycleMs,
      version: `${VERSION}+${JUDGE_VERSION}`,
    },
    async close() {
      admission.close();
      gate.close();
      await Promise.all([browser.close(), analyser.close()]);
      await queue?.close();
    },
  };
}

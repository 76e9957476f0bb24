import { loadHome } from '../../config/home.js';
import { KnockfirstError } from '../../model/errors.js';
import { systemClock } from '../../model/time.js';
import { storeFault } from '../../store/database/faults.js';
import { openHome } from '../home.js';
import {
  checkBrowser,
  checkClock,
  checkKeys,
  checkNode,
  checkPage,
  checkPublished,
  checkResolver,
  checkSettings,
  checkStore,
  checkSummariser,
  type Diagnosis,
  fault,
} from './checks.js';

export interface CheckResult extends Diagnosis {
  check: string;
}

/** Checks the home in `folder`. `onResult` hears of each check as it ends, since some wait for the network. */
export async function diagnose(folder: string, onResult?: (result: CheckResult) => void): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  /** A check that throws one of our errors has found a fault, and that error says the fix. */
  async function examine<T extends Diagnosis>(check: string, run: () => T | Promise<T>): Promise<T | undefined> {
    let found: T | undefined;
    let shown: Diagnosis;
    try {
      found = shown = await run();
    } catch (error) {
      if (!(error instanceof KnockfirstError)) throw error;
      shown = fault(error.message);
    }
    const result = { check, state: shown.state, text: shown.text };
    results.push(result);
    onResult?.(result);
    return found;
  }

  await examine('Node', () => checkNode(process.versions.node));
  const settled = await examine('settings', () => {
    const home = loadHome(folder);
    return { ...checkSettings(home), home };
  });
  if (!settled) return results;
  const { home } = settled;

  const stored = await examine('store', async () => {
    const open = await openHome(home);
    const { keys, database, close } = open.store;
    try {
      const [last] = await database.sql.all<{ at: number }>`SELECT "at" FROM "Request" ORDER BY "id" DESC LIMIT 1`;
      return { ...(await checkStore(open)), revoked: await keys.revoked(), lastRequestAt: last?.at ?? null };
    } catch (error) {
      throw storeFault(error);
    } finally {
      await close();
    }
  });
  const revoked = stored?.revoked ?? new Set<string>();
  await examine('keys', () => checkKeys(home, revoked, systemClock()));
  await examine('browser', () => checkBrowser(home));
  await examine('DNS', () => checkResolver(home));
  const published = await examine('directory', () => checkPublished(home, revoked, systemClock()));
  await examine('page', () => checkPage(home));
  await examine('clock', () => checkClock(systemClock(), published?.skewMs ?? null, stored?.lastRequestAt ?? null));
  const { summariser } = home.settings;
  if (summariser) await examine('summariser', () => checkSummariser(summariser));
  return results;
}

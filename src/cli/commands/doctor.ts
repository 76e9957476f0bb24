import type { Command } from 'commander';
import { openHome } from '../../app/home.js';
import { loadHome } from '../../config/home.js';
import { KnockfirstError } from '../../model/errors.js';
import { systemClock } from '../../model/time.js';
import { storeFault } from '../../store/database/faults.js';
import {
  checkBrowser,
  checkClock,
  checkKeys,
  checkNode,
  checkPublished,
  checkSettings,
  checkStore,
  type Diagnosis,
  fault,
} from '../doctor/checks.js';
import { examples } from '../help.js';
import { paint, plain, print } from '../terminal.js';

const STYLES = { ok: 'green', warning: 'yellow', fault: 'red' } as const;

export function define(program: Command): void {
  program
    .command('doctor')
    .description('check Node, the settings, keys, store, browser, published directory and clock; exits 1 on a fault')
    .addHelpText('after', examples('doctor'))
    .action(doctor);
}

/** Prints one check's line. A check that throws one of our errors has found a fault, and that error says the fix. */
async function examine<T extends Diagnosis>(name: string, check: () => T | Promise<T>): Promise<T | undefined> {
  let found: T | undefined;
  let shown: Diagnosis;
  try {
    found = shown = await check();
  } catch (error) {
    if (!(error instanceof KnockfirstError)) throw error;
    shown = fault(error.message);
  }
  if (shown.state === 'fault') process.exitCode = 1;
  print(`${paint(STYLES[shown.state], shown.state.padEnd(7))}  ${name.padEnd(9)}  ${plain(shown.text)}`);
  return found;
}

async function doctor(): Promise<void> {
  await examine('Node', () => checkNode(process.versions.node));
  const settled = await examine('settings', () => {
    const home = loadHome(process.cwd());
    return { ...checkSettings(home), home };
  });
  if (!settled) return;
  const { home } = settled;

  const stored = await examine('store', async () => {
    const open = await openHome(home);
    const { keys, database, close } = open.store;
    try {
      const last = await database.prisma.request.findFirst({ orderBy: { id: 'desc' } });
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
  const published = await examine('directory', () => checkPublished(home, revoked, systemClock()));
  await examine('clock', () => checkClock(systemClock(), published?.skewMs ?? null, stored?.lastRequestAt ?? null));
}

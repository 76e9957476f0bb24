import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createHome } from '../../app/create-home.js';
import { type OpenHome, openHome } from '../../app/home.js';
import type { ProfileName } from '../../config/profiles.js';
import type { SettingsFile } from '../../config/settings.js';
import { type DemoSite, type DemoWeb, startDemoWeb } from './web.js';

export const DEMO_PACE_MS = 250;

/** Serves the sites, and runs `work` in a home that can reach nothing else and is deleted afterwards. */
export async function withDemoHome<T>(
  settings: Pick<SettingsFile, 'subjects'> & { profile: ProfileName },
  sites: Map<string, DemoSite>,
  work: (home: OpenHome, web: DemoWeb) => Promise<T>,
): Promise<T> {
  const web = await startDemoWeb(sites);
  const folder = mkdtempSync(join(tmpdir(), 'knockfirst-demo-'));
  try {
    const bot = { name: 'DemoBot', url: 'https://demo.example/crawler', email: 'crawler@demo.example' };
    const home = await openHome(
      await createHome(folder, {
        ...settings,
        bot,
        policy: { paceMs: DEMO_PACE_MS, timeoutMs: 15_000 },
        network: web.network,
      }),
    );
    return await work(home, web).finally(() => home.store.close());
  } finally {
    web.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import type { Settings } from '../../config/settings.js';
import { agentCard } from '../../identity/card.js';
import { cannotWrite } from '../../output/export/file.js';
import { crawlerPage } from './crawler-page.js';
import { GENERATOR, pathsOf } from './layout.js';

/**
 * Writes the crawler's page, with an e-mail address in place of the form, and the card for one host under `root`. The
 * folder may be a whole site, so a file that somebody else wrote is kept. Gives those files.
 */
export function writeStaticPage(root: string, host: string, settings: Settings): string[] {
  const paths = pathsOf(settings.bot);
  const isFile = /\.(html?|php)$/i.test(paths.page);
  const card = isFile ? paths.page.replace(/\.\w+$/, '.card.json') : paths.card;
  const files = [
    {
      path: isFile ? paths.page : join(paths.page, 'index.html'),
      text: crawlerPage(settings, { hasForm: false, card }),
      mark: GENERATOR,
    },
    {
      path: card,
      text: `${JSON.stringify(agentCard(settings, `https://${host}${card}`), null, 2)}\n`,
      mark: '"web_bot_auth"',
    },
  ];
  const kept: string[] = [];
  for (const { path, text, mark } of files) {
    const file = join(root, percentDecoded(path));
    try {
      if (existsSync(file) && !readFileSync(file).includes(mark)) kept.push(file);
      else {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, text);
      }
    } catch (error) {
      throw cannotWrite(file, error);
    }
  }
  return kept;
}

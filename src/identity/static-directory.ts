import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf, KnockfirstError } from '../model/errors.js';
import { DIRECTORY_PATH, DIRECTORY_TYPE } from './protocol.js';

/** Writes one host's signed directory under `root`, with its headers in the forms that static hosts take. */
export function writeStaticDirectory(
  root: string,
  { body, headers }: { body: string; headers: Record<string, string> },
): void {
  const bodyFile = join(root, DIRECTORY_PATH);
  const rulesFile = join(root, '_headers');
  try {
    mkdirSync(dirname(bodyFile), { recursive: true });
    const others = existsSync(rulesFile) ? otherRules(new TextDecoder().decode(readFileSync(rulesFile))) : '';
    const lines = Object.entries(headers).map(([name, value]) => `  ${name}: ${value}\n`);
    writeFileSync(bodyFile, body);
    writeFileSync(rulesFile, `${others}${DIRECTORY_PATH}\n${lines.join('')}`);
    writeFileSync(join(root, 'directory-headers.json'), `${JSON.stringify(headers, null, 2)}\n`);
    writeFileSync(join(root, 'directory-nginx.conf'), nginxLocation(headers));
  } catch (error) {
    throw new KnockfirstError('output', `cannot write the directory to ${root} (${codeOf(error)})`, { cause: error });
  }
}

/** A `_headers` file without its rule for the directory. The folder may be a whole site, with rules of its own. */
function otherRules(text: string): string {
  let isOurs = false;
  const kept = text.split(/\r?\n/).filter((line) => {
    if (/^\s*(\/|https?:\/\/)/.test(line)) isOurs = line.trim() === DIRECTORY_PATH;
    return !isOurs || line.startsWith('#');
  });
  const rules = kept.join('\n').trimEnd();
  return rules && `${rules}\n\n`;
}

function nginxLocation(headers: Record<string, string>): string {
  const added = Object.entries(headers)
    .filter(([name]) => name !== 'content-type')
    .map(([name, value]) => `add_header ${name} '${value}';`);
  const directives = ['types { }', `default_type ${DIRECTORY_TYPE};`, 'charset off;', 'gzip off;', ...added];
  return `location = ${DIRECTORY_PATH} {\n${directives.map((line) => `  ${line}\n`).join('')}}\n`;
}

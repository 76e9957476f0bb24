import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/scratch-folder.js';

/** Checks three files, of which the first two lead to the third. */
function check(third) {
  const root = scratchFolder();
  mkdirSync(join(root, 'model'));
  const files = { a: "import {\n  b,\n  type B,\n} from './b.js';", b: "export { c } from './c.js';", c: third };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, 'model', `${name}.ts`), text);
  const { status, stderr } = spawnSync(process.execPath, ['scripts/check-imports.mjs', root], { encoding: 'utf8' });
  return { status, stderr };
}

test.each(["import { a } from './a.js';", "import './a.js';"])('a circle that is closed by %s is refused', (line) => {
  const { status, stderr } = check(line);
  expect(status).toBe(1);
  expect(stderr).toContain('model/a.ts → model/b.ts → model/c.ts → model/a.ts');
});

test('a type, or a file that is loaded later, closes no circle', () => {
  expect(check("import type { A } from './a.js';\nexport const c = () => import('./a.js');")).toEqual({
    status: 0,
    stderr: '',
  });
});

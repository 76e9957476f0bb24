import { spawnSync } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Intermediates } from '../../src/net/trust.js';
import { scratchFolder } from '../support/home.js';

test.skipIf(spawnSync('openssl', ['version']).error)(
  'a fetched issuer counts only if a trusted root signed it',
  async () => {
    const cwd = scratchFolder();
    const certificate = (name) => new X509Certificate(readFileSync(join(cwd, name)));
    function issue(name, by) {
      const issuer = by
        ? `-CA ${by} -CAkey ${by}.key -addext authorityInfoAccess=caIssuers;URI:http://ca.example/${by}`
        : '';
      const command = `req -x509 -newkey ed25519 -nodes -keyout ${name}.key -out ${name} -subj /CN=${name} ${issuer}`;
      spawnSync('openssl', command.trim().split(' '), { cwd });
      return certificate(name);
    }
    issue('root');
    issue('middle', 'root');
    issue('stranger');
    vi.stubEnv('NODE_EXTRA_CA_CERTS', join(cwd, 'root'));
    onTestFinished(() => vi.unstubAllEnvs());
    const intermediates = new Intermediates(async ({ pathname }) => certificate(pathname).raw);
    expect(await intermediates.trustFor(issue('good', 'middle'))).not.toBeNull();
    expect(await intermediates.trustFor(issue('bad', 'stranger'))).toBeNull();
  },
);

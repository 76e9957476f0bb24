// Makes a checkout ready to run: installs the locked packages if they are missing or out of date, and builds.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const installed = changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json');

// `npm ci` builds too, through the prepare script.
execSync(installed ? 'node scripts/build.mjs' : 'npm ci --include=dev --no-audit --no-fund', { stdio: 'inherit' });

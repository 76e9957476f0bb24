import { writeFileSync } from 'node:fs';

export function writeWeights(weights, calibration) {
  const fields = Object.entries(weights).map(([field, features]) => {
    const lines = Object.entries(features).map(([name, weight]) => `    ${name}: ${Number(weight.toFixed(2))},\n`);
    return `  ${field}: {\n${lines.join('')}  },\n`;
  });
  const source = `// Written by \`npm run fit\`. scripts/extract/features.mjs says what each feature means.

/** Scales a score so that confidence matches the share of right facts on sites that the fitting did not see. */
export const CALIBRATION = ${Number(calibration.toFixed(2))};

export const WEIGHTS = {
${fields.join('')}};
`;
  writeFileSync(new URL('../../src/extract/weights.ts', import.meta.url), source);
}

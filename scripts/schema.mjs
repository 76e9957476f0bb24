// One set of models serves both databases: a schema is a provider's header and then every file of prisma/models.
import { readdirSync, readFileSync } from 'node:fs';

export const PROVIDERS = ['sqlite', 'postgresql'];
const MODELS = new URL('../prisma/models/', import.meta.url);

export function schemaFor(provider) {
  const models = readdirSync(MODELS)
    .sort()
    .map((file) => readFileSync(new URL(file, MODELS), 'utf8'))
    .join('\n');
  const header = `generator client {
  provider            = "prisma-client"
  moduleFormat        = "esm"
  importFileExtension = "js"
  output              = "../../src/store/generated/${provider}"
}

datasource db {
  provider = "${provider}"
}
`;
  return `${header}\n${models}`;
}

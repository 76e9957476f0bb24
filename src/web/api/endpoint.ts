import type { z } from 'zod';
import type { BatchRuns } from '../../app/batch-runs.js';
import type { OpenHome } from '../../app/home.js';
import type { Lookups } from '../../app/lookups.js';
import type { Uploads } from '../../app/uploads.js';

export const MAX_BODY_MB = 5;
export const MAX_UPLOAD_MB = 100;

/** What the API and the console's pages work on. */
export interface Services {
  home: OpenHome;
  batches: BatchRuns;
  uploads: Uploads;
  lookups: Lookups;
}

/** A reply that is a file to save, and not JSON. */
export interface Download {
  name: string;
  type: string;
  chunks: AsyncIterable<string | Uint8Array>;
}

/** One call of the API. Its schemas both check requests and make the OpenAPI document. */
export interface Endpoint<Input extends z.ZodObject = z.ZodObject, Output = unknown> {
  id: string;
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Under /v1, with `{name}` for a parameter. */
  path: string;
  summary: string;
  /** The path's parameters, and the rest: a JSON body for POST and PUT, and otherwise the query. */
  input: Input;
  /** Set where the body is a file, so that the input is in the query. */
  takesFile?: true;
  output: z.ZodType<Output> | 'download';
  /** Of a download that is not of listings. */
  mediaTypes?: string[];
  /** What a 202 means, where the call can give one. */
  unfinished?: string;
  run(
    services: Services,
    input: z.output<Input>,
    file: AsyncIterable<Uint8Array>,
    reply: { status(code: 202): void },
  ): Promise<NoInfer<Output>>;
}

/** Has the compiler hold `run` to both schemas. */
export function endpoint<Input extends z.ZodObject, Output = Download>(definition: Endpoint<Input, Output>): Endpoint {
  return definition as unknown as Endpoint;
}

export function hasJsonBody({ method, takesFile }: Endpoint): boolean {
  return (method === 'POST' || method === 'PUT') && !takesFile;
}

import { z } from 'zod';
import { USUAL_WAIT_SECONDS } from '../../app/lookups.js';
import { endpoint } from './endpoint.js';
import * as s from './schemas.js';

export const LOOKUP_ENDPOINT = endpoint({
  id: 'getListing',
  method: 'GET',
  path: '/listing',
  summary: "One site's record: the stored one if it is recent enough, else a new one",
  input: z.strictObject({
    url: s.text.max(2000),
    country: s.text.max(100).optional().describe('Where the business is, such as GB.'),
    maxAge: z
      .number()
      .min(0)
      .optional()
      .describe("Seconds since the site's last visit. By default a record stands until its `nextCheckAt`."),
    wait: z.number().min(0).max(300).default(USUAL_WAIT_SECONDS).describe('Seconds to wait for a new record.'),
  }),
  output: s.record,
  unfinished: 'The wait ended before the visit, which goes on. This is the record as it stands; ask again.',
  async run({ lookups }, input, _, reply) {
    const { record, isFresh } = await lookups.get(input);
    if (!isFresh) reply.status(202);
    return record;
  },
});

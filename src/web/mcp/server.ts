import { type CallToolResult, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { OpenHome } from '../../app/home.js';
import type { Lookups } from '../../app/lookups.js';
import { get } from '../../app/record-details.js';
import { search } from '../../app/records.js';
import { trailOfRecord } from '../../app/trail.js';
import { VERSION } from '../../app/version.js';
import type { CrawlRecord } from '../../model/record.js';
import { isoOf } from '../../model/time.js';
import { problemOf } from '../api/errors.js';
import { NOTICE, resultOf, viewOf } from './quoting.js';

const STORED_ONLY = { readOnlyHint: true, openWorldHint: false };

/** The tools that an agent gets. None of them changes or erases a record. */
export function createMcpServer(home: OpenHome, lookups: Lookups, onFault: (error: unknown) => void): McpServer {
  const server = new McpServer(
    { name: 'knockfirst', version: VERSION },
    { instructions: `Business listings, read only from websites that allow it. ${NOTICE}` },
  );
  const answering =
    <Input>(work: (input: Input) => Promise<object>) =>
    (input: Input): Promise<CallToolResult> =>
      work(input).then(resultOf, (error: unknown) => {
        const { code, message } = problemOf(error);
        if (code === 'fault') onFault(error);
        return { isError: true, content: [{ type: 'text', text: `${code}: ${message}` }] };
      });

  server.registerTool(
    'get_listing',
    {
      description:
        "One business's name, phones, address, hours, services and booking links, from its own website. A site that is not stored yet is visited, which takes about half a minute.",
      inputSchema: z.object({
        url: z.string().max(2000).describe("The business's website."),
        country: z.string().max(100).optional().describe('Where the business is, such as GB.'),
      }),
      annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: true },
    },
    answering(async (input) => {
      const { record, isFresh } = await lookups.get(input);
      return { ...viewOf(record), ...(!isFresh && { unfinished: 'The visit is still under way. Ask again shortly.' }) };
    }),
  );
  server.registerTool(
    'search_listings',
    {
      description: 'Searches the stored listings. It visits no site, and leaves out those that refuse use by AI tools.',
      inputSchema: z.object({
        query: z.string().max(2000).describe('Words of a name or a place, a phone number, or a website.'),
        limit: z.int().min(1).max(50).default(10),
        after: z.string().optional().describe('The `next` of the page before.'),
      }),
      annotations: STORED_ONLY,
    },
    answering(async ({ query, limit, after }) => {
      const found: CrawlRecord[] = [];
      let next = after ?? null;
      // Even that a withheld record matches would give away one of its facts.
      do {
        const page = await search(home, { text: query, limit: limit - found.length, after: next ?? undefined });
        found.push(...page.items.filter(({ aiUse }) => aiUse === 'allowed'));
        ({ next } = page);
      } while (next && found.length < limit);
      return { items: found.map((record) => viewOf(record)), next };
    }),
  );
  server.registerTool(
    'explain',
    {
      description:
        'Why a stored site has its outcome: the rules that applied, the requests that it was sent, and the source of each fact.',
      inputSchema: z.object({ url: z.string().max(2000).describe("The website, or a record's key.") }),
      annotations: STORED_ONLY,
    },
    answering(async ({ url }) => {
      const { record } = await get(home, url);
      const { rules, requests } = await trailOfRecord(home, record);
      return {
        ...viewOf(record, { rules, urls: requests.map(({ url }) => url) }),
        requests: requests.map(({ purpose, at, status }) => ({ purpose, at: isoOf(at), status })),
      };
    }),
  );
  return server;
}

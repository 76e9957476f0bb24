import { expect, test } from 'vitest';
import { AiText } from '../../src/model/ai-text.js';
import { MINUTE } from '../../src/model/time.js';
import { summariserAt } from '../../src/net/summariser-client.js';
import {
  article,
  BAN,
  HEADLINE,
  json,
  publisher,
  RESERVED,
  rss,
  SNIPPET,
  STORY,
  sentence,
  termsSaying,
  watching,
  xml,
} from '../support/watch.js';
import { inTurn, redirect, startWeb, status, text } from '../support/web.js';

const OURS = { headline: 'Weir has otters again', summary: 'Tracks and film show that the animals have settled.' };
const saying = (content) =>
  json({ choices: [{ message: { content: typeof content === 'string' ? content : JSON.stringify(content) } }] });

/** A model server that notes every request's body. */
async function startModel(...answers) {
  const asked = [];
  const next = inTurn(...answers);
  async function answer(request, response) {
    const chunks = [];
    for await (const chunk of request) chunks.push(chunk);
    asked.push(JSON.parse(Buffer.concat(chunks).toString()));
    return next(request, response);
  }
  const web = await startWeb({ '127.0.0.1': { '/v1/chat/completions': answer } });
  return { asked, web, summariser: { url: web.url('127.0.0.1', ''), model: 'small' } };
}

async function summarising(answers, routes = {}, options = {}) {
  const { asked, summariser } = await startModel(...answers);
  return {
    asked,
    ...(await watching({ 'weir.test': publisher(routes) }, { summariser, rows: [{ class: 'primary' }], ...options })),
  };
}

test.each(['news', 'research'])(
  'in %s the text goes to the model as data, once, and its answer becomes ours',
  async (profile) => {
    const { poll, asked } = await summarising(
      [saying(`<think>{hm}</think>\n\`\`\`json\n${JSON.stringify(OURS)}\n\`\`\``)],
      {},
      { profile },
    );
    await poll();
    expect((await poll(200 * MINUTE)).items).toMatchObject([{ ...OURS, summaryBy: 'model', sourceHeadline: HEADLINE }]);
    expect(asked).toHaveLength(1);
    const [system, user] = asked[0].messages;
    expect(system.content).not.toContain('Otters');
    expect(JSON.parse(user.content).article).toContain(sentence(9));
  },
);

test('a press item is summarised from its snippet, once the terms have been read', async () => {
  const { poll, asked } = await summarising([saying(OURS)], {}, { rows: [{}] });
  const { paths, items } = await poll();
  expect(paths.slice(-3)).toEqual(['/', '/terms', '/news/otters']);
  expect(items).toMatchObject([OURS]);
  expect(JSON.parse(asked[0].messages[1].content).article).toBe(`${HEADLINE}\n\n${SNIPPET}`);
});

const AI_CLAUSE = termsSaying('You may not use any content of this website to train artificial intelligence models.');
test.each([
  ['noai on the article', 'primary', { '/news/otters': article('<meta name="robots" content="noai">') }],
  ['an article that cannot be asked', 'primary', { '/news/otters': status(500) }],
  ['noai on the feed', 'primary', { '/feed': xml(rss(STORY), { 'x-robots-tag': 'noai' }) }],
  ['AI crawlers barred', 'press', { '/robots.txt': text('User-agent: GPTBot\nDisallow: /') }],
  ['ai-input=no', 'press', { '/robots.txt': text('User-agent: *\nContent-Signal: ai-input=no') }],
  ['a reservation', 'press', { '/.well-known/tdmrep.json': RESERVED }],
  ['a refusal of AI in the terms', 'press', { '/terms': AI_CLAUSE }],
  ['terms that forbid crawlers', 'press', { '/terms': termsSaying(BAN) }],
  ['terms that are down', 'press', { '/terms': status(500) }],
])('nothing reaches the model under %s (%s)', async (_, kind, routes) => {
  const { poll, asked } = await summarising([saying(OURS)], routes, { rows: [{ class: kind }] });
  await poll();
  expect((await poll(15 * MINUTE)).items).toMatchObject([{ aiUse: 'withheld', headline: null, summary: null }]);
  expect(asked).toEqual([]);
});

test.each([
  ["the publisher's headline", { ...OURS, headline: `${HEADLINE}.` }],
  ['a sentence of the article', { ...OURS, summary: sentence(4) }],
  ['no JSON', 'Sure! Here is a summary.'],
  ["the example's dots", { headline: '...', summary: '...' }],
  ['an essay', { ...OURS, summary: 'Long. '.repeat(300) }],
])('an answer with %s is turned down, twice', async (_, answer) => {
  const { poll, asked } = await summarising([saying(answer)]);
  await poll();
  expect((await poll(15 * MINUTE)).items).toMatchObject([{ headline: null, summary: null }]);
  expect(asked).toHaveLength(2);
});

test('a model that is down costs no item, and is asked again at the next poll', async () => {
  const { poll } = await summarising([status(503), saying(OURS)]);
  expect(await poll()).toMatchObject({
    items: [{ summary: null }],
    results: [{ status: 'ok', summaryFault: 'it answered HTTP 503: Error 503' }],
  });
  expect((await poll(15 * MINUTE)).items).toMatchObject([OURS]);
});

test("a later refusal of AI use takes the model's words away", async () => {
  const { poll, web, home } = await summarising([saying(OURS)]);
  await poll();
  web.hosts['weir.test']['/robots.txt'] = text('User-agent: *\nContent-Signal: ai-input=no');
  expect((await poll(15 * MINUTE)).items).toMatchObject([{ summary: null }]);
  expect(home.stores(OURS.summary)).toBe(false);
});

test.each([
  ['a redirect', redirect('/elsewhere'), 'it answered HTTP 302'],
  ['a huge reply', text('x'.repeat(300_000)), 'its reply is over 256 kB'],
  ['silence', () => undefined, 'no full reply within 1 s'],
])('the client gives up on %s', async (_, answer, fault) => {
  const { summariser, web } = await startModel(answer);
  const cleared = AiText.of({ isHeard: true, limits: {} }, 'Some text');
  expect(await summariserAt(summariser, 1000)('Summarise', cleared, new AbortController().signal)).toMatchObject({
    fault,
  });
  expect(web.seen).toHaveLength(1);
});

const refusing = (message) => ({ ...json({ error: { message } }), status: 400 });

test("a reasoning model's refusal of max_tokens is met with the form that it takes", async () => {
  const { poll, asked } = await summarising([
    refusing("Unsupported parameter: 'max_tokens' is not supported."),
    saying(OURS),
  ]);
  expect((await poll()).items).toMatchObject([OURS]);
  expect(asked.map((body) => Object.keys(body).filter((key) => /token|temp/.test(key)))).toEqual([
    ['temperature', 'max_tokens'],
    ['max_completion_tokens'],
  ]);
});

const ending = (finish_reason, content) => json({ choices: [{ message: { content }, finish_reason }] });

test.each([
  [
    'a 400 about our request',
    refusing('No model `small`.'),
    2,
    'it answered HTTP 400: No model `small`.',
    OURS.summary,
  ],
  ['a 400 about the text', refusing('It was flagged.'), 1, 'it answered HTTP 400: It was flagged.', null],
  ['a filtered answer', ending('content_filter', null), 1, 'it declined the text', null],
  ['an empty answer', ending('stop', ''), 1, 'its reply holds no text', OURS.summary],
  ['thinking without end', ending('length', ''), 2, 'it ran out of tokens', OURS.summary],
])('%s is shown, and decides whether the item is tried again', async (_, answer, times, fault, summary) => {
  const { poll } = await summarising([...Array(times).fill(answer), saying(OURS)]);
  expect((await poll()).results[0].summaryFault).toContain(fault);
  expect((await poll(20 * MINUTE)).items).toMatchObject([{ summary }]);
});

async function askTwice(...answers) {
  const { summariser, asked } = await startModel(...answers, saying(OURS));
  const client = summariserAt(summariser);
  const ask = () =>
    client('Summarise', AiText.of({ isHeard: true, limits: {} }, 'x'.repeat(4000)), new AbortController().signal);
  expect([await ask(), await ask()]).toEqual(Array(2).fill({ answer: JSON.stringify(OURS) }));
  return asked;
}

test.each([[''], [null], [`<think>${'Hm. '.repeat(900)}`], ['{"headline": "Weir']])(
  'a model that spends its tokens on thinking gets more, from then on (%#)',
  async (content) =>
    expect((await askTwice(ending('length', content))).map((body) => body.max_tokens)).toEqual([1000, 8000, 8000]),
);

test('a text that does not fit the context is halved', async () => {
  const asked = await askTwice(refusing('request (2300 tokens) exceeds the available context size (2048 tokens)'));
  expect(asked.map(({ messages }) => JSON.parse(messages[1].content).article.length)).toEqual([4000, 2000, 4000]);
});

test('a server that refuses the schema is asked without it, from then on', async () => {
  const asked = await askTwice(refusing('Unknown field.'));
  expect(asked.map((body) => body.response_format?.type)).toEqual(['json_schema', undefined, undefined]);
});

import { request } from 'undici';
import { z } from 'zod';
import type { Settings } from '../config/settings.js';
import type { ModelAnswer, Summariser } from '../model/ai-text.js';
import { codeOf, KnockfirstError } from '../model/errors.js';
import { MINUTE, SECOND } from '../model/time.js';

/** A small model on a CPU needs about a minute for an article. */
const TIMEOUT_MS = 2 * MINUTE;
/** About 2,000 tokens, which fit the default context of a local server. */
const MAX_TEXT_CHARS = 8000;
/** A text that does not fit the model's context is halved, down to this. Some scripts take two tokens a character. */
const MIN_TEXT_CHARS = 500;
const ANSWER_TOKENS = 1000;
/** A model's thinking counts among its tokens. */
const THINKING_TOKENS = 8000;
/** An answer that was cut off at this length was not short of tokens. */
const RAMBLING_CHARS = 2000;
/** Small models seldom answer in JSON unless the server holds them to it. */
const ANSWER_FORMAT = {
  type: 'json_schema',
  json_schema: {
    name: 'own_words',
    strict: true,
    schema: {
      type: 'object',
      properties: { headline: { type: 'string' }, summary: { type: 'string' } },
      required: ['headline', 'summary'],
      additionalProperties: false,
    },
  },
};
const MAX_EXPLANATION_CHARS = 300;
const MAX_REPLY_BYTES = 256 * 1024;
const TOO_LONG = /context.{0,12}(?:length|size|window)|too (?:long|large)/i;
/** The server has understood, and turns this one text down. Any other refusal is of our request, which the operator can mend. */
const TEXT_REFUSED = /content.{0,12}(?:filter|policy)|flagged|invalid_prompt/i;
const TOKENS_REFUSED = /max_tokens|temperature/;

/** How a request is put. It changes as the server shows what it needs. */
interface Form {
  tokens: number;
  /** OpenAI's reasoning models refuse `max_tokens` and `temperature`. */
  isPlain: boolean;
  hasSchema: boolean;
}

/** What to change before asking again. */
type Retry = { retry: Partial<Form> & { chars?: number } };

const explanation = z.union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)]);
const failure = z.object({
  error: explanation.optional(),
  message: explanation.optional(),
  detail: explanation.optional(),
});

function explanationIn(body: string): string {
  try {
    const { error, message, detail } = failure.parse(JSON.parse(body));
    return error ?? message ?? detail ?? body;
  } catch {
    return body.trimStart().startsWith('<') ? '' : body;
  }
}

const completion = z.object({
  choices: z.array(
    z.object({
      message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
      finish_reason: z.string().nullish(),
    }),
  ),
});

function answerIn(body: string, { tokens }: Form): ModelAnswer | Retry {
  const choice = completion.safeParse(JSON.parse(body)).data?.choices[0];
  if (choice?.finish_reason === 'content_filter' || choice?.message.refusal)
    return { fault: 'it declined the text', isPassing: false };
  // Some servers leave the thinking in the answer, and it has no end tag if it was cut off.
  const answer = (choice?.message.content?.split('</think>').at(-1)?.split('<think>', 1)[0] ?? '').trim();
  if (choice?.finish_reason !== 'length' || answer.length >= RAMBLING_CHARS)
    return answer ? { answer } : { fault: 'its reply holds no text', isPassing: true };
  if (tokens < THINKING_TOKENS) return { retry: { tokens: THINKING_TOKENS } };
  return {
    fault: 'it ran out of tokens before it had answered: turn its thinking off, or give it a larger context',
    isPassing: true,
  };
}

function refusalIn(status: number, body: string, form: Form, chars: number): ModelAnswer | Retry {
  const isRefusal = status === 400 || status === 422;
  const isTextRefused = isRefusal && TEXT_REFUSED.test(body);
  if (status === 413 || (isRefusal && TOO_LONG.test(body))) {
    if (chars > MIN_TEXT_CHARS) return { retry: { chars: Math.floor(chars / 2) } };
  } else if (isRefusal && !isTextRefused) {
    if (form.isPlain && TOKENS_REFUSED.test(body)) return { retry: { isPlain: false, tokens: THINKING_TOKENS } };
    if (form.hasSchema) return { retry: { hasSchema: false } };
  }
  const why = explanationIn(body).replace(/\s+/g, ' ').trim().slice(0, MAX_EXPLANATION_CHARS);
  return { fault: `it answered HTTP ${status}${why && `: ${why}`}`, isPassing: !isTextRefused };
}

/** People write the server's address, its `/v1` base or the whole endpoint. */
function endpointOf(address: string): URL {
  const url = new URL(address);
  const base = url.pathname.replace(/\/$/, '').replace(/\/chat\/completions$/, '');
  url.pathname = `${base || (url.pathname.length > 1 ? '' : '/v1')}/chat/completions`;
  return url;
}

/**
 * The client for the operator's own model, behind an OpenAI-compatible address. It is not crawling, so it does not pass
 * through the gate: it speaks to that one address, follows no redirect, offers no tools, and bounds size and time.
 */
export function summariserAt(
  { url, model, apiKeyVariable }: NonNullable<Settings['summariser']>,
  timeoutMs = TIMEOUT_MS,
): Summariser {
  const endpoint = endpointOf(url);
  const key = apiKeyVariable && process.env[apiKeyVariable]?.trim();
  if (apiKeyVariable && !key)
    throw new KnockfirstError('settings', `summariser.apiKeyVariable names ${apiKeyVariable}, which is not set.`);
  const headers = { 'content-type': 'application/json', ...(key ? { authorization: `Bearer ${key}` } : {}) };
  let lastGood: Form = { tokens: ANSWER_TOKENS, isPlain: true, hasSchema: true };

  async function exchange(instruction: string, text: string, form: Form, signal: AbortSignal): Promise<ModelAnswer> {
    const body = JSON.stringify({
      model,
      messages: [
        { role: 'system', content: instruction },
        { role: 'user', content: JSON.stringify({ article: text.toWellFormed() }) },
      ],
      ...(form.isPlain ? { temperature: 0.3, max_tokens: form.tokens } : { max_completion_tokens: form.tokens }),
      ...(form.hasSchema && { response_format: ANSWER_FORMAT }),
      stream: false,
    });
    const reply = await request(endpoint, { method: 'POST', headers, body, signal, reset: true });
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of reply.body) {
      bytes += chunk.length;
      if (bytes > MAX_REPLY_BYTES) return { fault: `its reply is over ${MAX_REPLY_BYTES / 1024} kB`, isPassing: false };
      chunks.push(chunk);
    }
    const received = Buffer.concat(chunks).toString();
    const result =
      reply.statusCode === 200
        ? answerIn(received, form)
        : // Some servers repeat the key that they turn down.
          refusalIn(reply.statusCode, key ? received.replaceAll(key, '…') : received, form, text.length);
    if ('answer' in result) lastGood = form;
    if (!('retry' in result)) return result;
    const { chars, ...changes } = result.retry;
    return exchange(instruction, text.slice(0, chars), { ...form, ...changes }, signal);
  }

  return async (instruction, { text }, signal) => {
    signal.throwIfAborted();
    // `AbortSignal.any` would leave a reference on the run's signal for every call of a long watch.
    const controller = new AbortController();
    const end = (): void => controller.abort();
    const timer = setTimeout(end, timeoutMs);
    signal.addEventListener('abort', end);
    try {
      return await exchange(instruction, text.slice(0, MAX_TEXT_CHARS), lastGood, controller.signal);
    } catch (error) {
      signal.throwIfAborted();
      if (controller.signal.aborted) return { fault: `no full reply within ${timeoutMs / SECOND} s`, isPassing: true };
      const fault =
        error instanceof SyntaxError ? 'its reply is not JSON' : `the exchange failed with ${codeOf(error)}`;
      return { fault, isPassing: true };
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
    }
  };
}

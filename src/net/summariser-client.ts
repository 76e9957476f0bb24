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
/** Most servers take the first form. OpenAI's reasoning models refuse it, and count their thinking among the tokens. */
const PLAIN_FORM = { temperature: 0.3, max_tokens: 1000 };
const REASONING_FORM = { max_completion_tokens: 8000 };
const FORM_REFUSED = /max_tokens|temperature/;
const MAX_EXPLANATION_CHARS = 300;
const MAX_REPLY_BYTES = 256 * 1024;
/** The server has understood, and turns this one text down. Any other refusal is of our request, which the operator can mend. */
const TEXT_REFUSED =
  /context.{0,12}(?:length|size|window)|too (?:long|large)|content.{0,12}(?:filter|policy)|flagged|invalid_prompt/i;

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

const completion = z.object({ choices: z.array(z.object({ message: z.object({ content: z.string() }) })) });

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
  let form: object = PLAIN_FORM;

  async function exchange(instruction: string, text: string, signal: AbortSignal): Promise<ModelAnswer> {
    const messages = [
      { role: 'system', content: instruction },
      { role: 'user', content: JSON.stringify({ article: text.slice(0, MAX_TEXT_CHARS).toWellFormed() }) },
    ];
    const sent = form;
    const body = JSON.stringify({ model, messages, ...sent, stream: false });
    const reply = await request(endpoint, { method: 'POST', headers, body, signal, reset: true });
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of reply.body) {
      bytes += chunk.length;
      if (bytes > MAX_REPLY_BYTES) return { fault: `its reply is over ${MAX_REPLY_BYTES / 1024} kB`, isPassing: false };
      chunks.push(chunk);
    }
    const status = reply.statusCode;
    const received = Buffer.concat(chunks).toString();
    if (status !== 200) {
      const isRefusal = status === 400 || status === 422;
      const isTextRefused = status === 413 || (isRefusal && TEXT_REFUSED.test(received));
      if (isRefusal && !isTextRefused && sent === PLAIN_FORM && FORM_REFUSED.test(received)) {
        form = REASONING_FORM;
        return exchange(instruction, text, signal);
      }
      // Some servers repeat the key that they turn down.
      const why = explanationIn(key ? received.replaceAll(key, '…') : received)
        .replace(/\s+/g, ' ')
        .trim()
        .slice(0, MAX_EXPLANATION_CHARS);
      return { fault: `it answered HTTP ${status}${why && `: ${why}`}`, isPassing: !isTextRefused };
    }
    const answer = completion.safeParse(JSON.parse(received)).data?.choices[0]?.message.content;
    return answer === undefined ? { fault: 'its reply holds no text', isPassing: false } : { answer };
  }

  return async (instruction, { text }, signal) => {
    signal.throwIfAborted();
    // `AbortSignal.any` would leave a reference on the run's signal for every call of a long watch.
    const controller = new AbortController();
    const end = (): void => controller.abort();
    const timer = setTimeout(end, timeoutMs);
    signal.addEventListener('abort', end);
    try {
      return await exchange(instruction, text, controller.signal);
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

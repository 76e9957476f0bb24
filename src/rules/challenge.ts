import { header, type ReplyHeaders } from '../model/headers.js';

const HEADERS = ['cf-mitigated', 'x-amzn-waf-action', 'sg-captcha', 'x-vercel-mitigated'];

export function challengeOf(_status: number, headers: ReplyHeaders, body: Uint8Array): string | null {
  const name = HEADERS.find((one) => /challenge|captcha/.test(header(headers, one) ?? ''));
  if (name) return `${name}: ${header(headers, name)}`;
  return body.length < 30_000 && Buffer.from(body).includes('_cf_chl_opt') ? 'a Cloudflare challenge page' : null;
}

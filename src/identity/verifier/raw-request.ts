import { KnockfirstError } from '../../model/errors.js';
import type { SignedRequest } from './judge.js';

const REQUEST_LINE = /^([A-Z-]+) +(\S+)(?: +HTTP\/[\d.]+)?$/;
const FIELD_LINE = /^([\w!#$%&'*+.^`|~-]+):(.*)$/s;

/**
 * The URL of a request from its Host header and its target. It is empty, and so invalid, where the host could smuggle
 * in a path, or where an absolute target and Host disagree: the site might then act on what was not signed.
 */
export function absoluteUrl(scheme: 'http' | 'https', host: string, target: string): string {
  if (!/^[\w.:[\]-]+$/.test(host)) return '';
  if (target.startsWith('/')) return `${scheme}://${host}${target}`;
  const url = URL.parse(target);
  return url && url.host === URL.parse(`${url.protocol}//${host}`)?.host ? target : '';
}

/** An HTTP/1.1 request as saved in a file, with either line ending. `name` is the file's, for errors. */
export function parseRawRequest(text: string, name: string): SignedRequest {
  const request = text.trimStart();
  const gap = /\n\r?\n/.exec(request);
  const [first = '', ...lines] = request.slice(0, gap?.index).trimEnd().split(/\r?\n/);
  const [, method, target] = REQUEST_LINE.exec(first.trimEnd()) ?? [];
  if (!method || !target)
    throw new KnockfirstError('input', `${name} must start with a request line, such as "GET /contact HTTP/1.1"`);
  const headers = headersOf(lines, name);
  const [host = URL.parse(target)?.host, ...more] = headers.host ?? [];
  if (!host || more.length > 0) throw new KnockfirstError('input', `${name} must have exactly one Host header`);
  const rest = Buffer.from(gap ? request.slice(gap.index + gap[0].length) : '');
  // Content-Length keeps out the final newline that editors add. A capture of the head alone has no body to check.
  const length = Number(headers['content-length']?.[0]);
  const body = rest.length > 0 && length >= 0 ? rest.subarray(0, length) : undefined;
  return { method, url: absoluteUrl('https', host, target), headers, body };
}

function headersOf(lines: string[], name: string): Record<string, string[]> {
  const headers: Record<string, string[]> = Object.create(null);
  let values: string[] = [];
  for (const [index, line] of lines.entries()) {
    // An indented line continues the one before, as in the drafts' examples.
    if (/^[ \t]/.test(line) && values.length > 0) {
      values.push(`${values.pop()} ${line.trim()}`);
      continue;
    }
    const [, field, value = ''] = FIELD_LINE.exec(line) ?? [];
    if (!field)
      throw new KnockfirstError(
        'input',
        `${name}: header line ${index + 1} is not "Name: value". Was a long line wrapped?`,
      );
    values = headers[field.toLowerCase()] ?? [];
    values.push(value.trim());
    headers[field.toLowerCase()] = values;
  }
  return headers;
}

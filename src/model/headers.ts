/** A reply's headers by lower-case name. Repeated lines stay apart: joining them changes what X-Robots-Tag means. */
export type ReplyHeaders = Record<string, string | string[] | undefined>;

export function headerLines(headers: ReplyHeaders, name: string): string[] {
  const value = headers[name];
  return typeof value === 'string' ? [value] : (value ?? []);
}

export function header(headers: ReplyHeaders, name: string): string | undefined {
  return headerLines(headers, name)[0];
}

/** A header that holds a URL. A header's characters are its bytes, so each is escaped as it stands. */
export function urlHeader(headers: ReplyHeaders, name: string): string | undefined {
  return header(headers, name)?.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}

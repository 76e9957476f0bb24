import { domainToUnicode } from 'node:url';

/** A URL, or a host with or without a path, as its owner would type it: with its accents. */
export function readable(address: string): string {
  return address
    .replace(/^(https?:\/\/)?([^/:?]+)/, (_, scheme = '', host: string) => scheme + (domainToUnicode(host) || host))
    .replace(/(?:%[89a-f][\da-f])+/gi, (escapes) => {
      // Escapes of spaces, invisible characters and bytes that are not UTF-8 stay as they are.
      const text = Buffer.from(escapes.replaceAll('%', ''), 'hex').toString();
      return /^[\p{L}\p{M}\p{N}\p{P}]+$/u.test(text) ? text : escapes;
    });
}

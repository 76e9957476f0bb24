import { hash, timingSafeEqual } from 'node:crypto';
import { isIP } from 'node:net';
import type { Context, MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { newSecret } from '../../app/console-token.js';
import { ApiError } from '../api/errors.js';

export interface Access {
  /** What scripts send. */
  token: string;
  /** What an app sends that may read and look up, and no more. */
  readToken: string;
  /** What the printed link holds. It lasts as long as the process, so that a browser's history keeps nothing lasting. */
  signInCode: string;
  /** Host names to answer to, beside localhost and IP addresses. */
  hosts: string[];
}

/** Owners' requests hold people's addresses and messages, which no app needs. */
const FOR_READERS = /^\/(metrics$|v1\/(?!requests))/;

function isSame(given: string | undefined, secret: string): boolean {
  return given !== undefined && timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', secret, 'buffer'));
}

/** A page that points its own name at this machine is told apart by that name, and any other page by its origin. */
function checkSource({ req }: Context, hosts: string[]): void {
  const { hostname, host } = new URL(req.url);
  if (hostname !== 'localhost' && !isIP(hostname.replace(/^\[|\]$/g, '')) && !hosts.includes(hostname))
    throw new ApiError(
      'forbidden',
      `the console does not answer to the name ${hostname}. Use the address that it printed, or see docs/console.md on allowing another name.`,
    );
  const origin = req.header('origin');
  const isForeign = /^(cross|same)-site$/.test(req.header('sec-fetch-site') ?? '');
  const isLink = req.method === 'GET' && req.header('sec-fetch-dest') === 'document' && !req.path.startsWith('/v1/');
  if ((origin !== undefined && URL.parse(origin)?.host !== host) || (isForeign && !isLink))
    throw new ApiError('forbidden', 'the request comes from another web page.');
}

/** Lets in a bearer token, and a browser that has opened the sign-in link. */
export function guard({ token, readToken, signInCode, hosts }: Access): MiddlewareHandler {
  const session = newSecret();
  return async (context, next) => {
    const { req } = context;
    checkSource(context, hosts);
    const isReading = req.method === 'GET' || req.method === 'HEAD';
    // Cookies know no ports, so two consoles on one machine need two names.
    const cookie = `knockfirst-${new URL(req.url).port}`;
    if (req.path === '/sign-in' && isSame(req.query('code'), signInCode)) {
      const secure = req.header('x-forwarded-proto') === 'https';
      setCookie(context, cookie, session, { httpOnly: true, sameSite: 'Lax', secure });
      return context.redirect('/', 303);
    }
    const bearer = req.header('authorization')?.match(/^bearer +(\S+)$/i)?.[1];
    if (isSame(bearer, token)) return next();
    if (isSame(bearer, readToken)) {
      if (isReading && FOR_READERS.test(req.path)) return next();
      throw new ApiError('forbidden', 'this token may only read records and look up sites.');
    }
    if (!isSame(getCookie(context, cookie), session))
      throw new ApiError(
        'unauthorized',
        'open the link that "knockfirst console" printed when it last started, or send the text of keys/console-token as a bearer token.',
      );
    if (!isReading && !req.header('origin'))
      throw new ApiError('forbidden', "a browser's change must name its origin.");
    return next();
  };
}

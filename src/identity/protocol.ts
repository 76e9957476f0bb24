export const DIRECTORY_PATH = '/.well-known/http-message-signatures-directory';
export const DIRECTORY_TYPE = 'application/http-message-signatures-directory+json';
export const DIRECTORY_TAG = 'http-message-signatures-directory';
export const REQUEST_TAG = 'web-bot-auth';

export function secondsOf(timeMs: number): number {
  return Math.floor(timeMs / 1000);
}

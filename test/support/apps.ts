// Invented single-page apps.
import { buildSync } from 'esbuild';
import { NAME, PHONE } from './business.js';

export const SHELL = '<!doctype html><html lang="en"><div id="root"></div><script src="/app.js"></script></html>';
export const typed = (type, body) => ({ body, headers: { 'content-type': type } });
export const script = (body) => typed('text/javascript', body);
export const DRAW = `document.getElementById('root').innerHTML = '<h1>${NAME}</h1><a href="tel:${PHONE}">0113 496 0142</a>';`;
export const app = (code, more) => ({
  '/': SHELL,
  '/terms': undefined,
  '/contact': undefined,
  '/services': undefined,
  '/app.js': script(code),
  ...more,
});

export function bundle(contents) {
  const define = {
    'process.env.NODE_ENV': '"production"',
    __VUE_OPTIONS_API__: 'true',
    __VUE_PROD_DEVTOOLS__: 'false',
    __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
  };
  const { outputFiles } = buildSync({
    stdin: { contents, loader: 'jsx', resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    write: false,
    jsx: 'automatic',
    define,
  });
  return outputFiles[0].text;
}

/** A script that draws the name and phone, and then this markup. */
export const drawing = (markup) => `${DRAW} root.insertAdjacentHTML('beforeend', ${JSON.stringify(markup)});`;
export const json = (value, headers = {}) => ({
  body: JSON.stringify(value),
  headers: { 'content-type': 'application/json', ...headers },
});

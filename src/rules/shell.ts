import type { Element, Page, Script } from '../page/page.js';
import { providerOf } from './providers.js';

/** Less text than this says nothing about a business. */
const BLANK_CHARS = 80;
/** Around an app's empty mount there may be this much: a cookie notice, a menu, a plea to turn scripts on. */
const FRAME_CHARS = 500;
const MAX_MOUNTS = 8;
const RUNNABLE_TYPE = /^(?:|module|(?:text|application)\/(?:x-)?(?:java|ecma)script|text\/babel)$/;
const MOUNT_ID = /^(?:root|app|application|__next|__nuxt|___gatsby|q-app|svelte|(?:react|vue|app)[-_]?(?:root|app))$/i;
const MOUNT_TAG = /^(?:app-root|ion-app|router-view|router-outlet|ng-view|ui-view|flt-glass-pane)$/;
/** Scripts that count visitors or ask for consent, and draw nothing worth reading. */
const DRAWS_NOTHING =
  /googletagmanager|google-analytics|\bgtag\(|connect\.facebook\.net|cloudflareinsights|\/cdn-cgi\/|plausible\.io|matomo|hotjar|cookiebot|cookielaw/;
const TERMS_MOUNT = /^(?!.*(?:cookie|privacy|consent|modal)).*(?:terms|legal|policy|termly|otnotice)/i;
export const LOADING = /^(?:loading|please wait)\b[\w ]{0,25}[.…]*$/i;
export const UNFILLED_TEMPLATE = /\{\{[^{}]{1,80}\}\}/;

/** Whether plain HTTP left nothing to read on a page, and its scripts would draw it. */
export function isShell(page: Page): boolean {
  if (page.textLength > FRAME_CHARS || !page.scripts.some(mayDraw)) return false;
  // A booking service's widget draws a frame, which is never rendered.
  if (page.scripts.some(({ src }) => src && providerOf(new URL(src))?.kind === 'booking') && page.textLength)
    return false;
  if (
    page.elements.filter(isMount).slice(0, MAX_MOUNTS).some(isEmpty) ||
    page.blocks.some(({ text }) => UNFILLED_TEMPLATE.test(text))
  )
    return true;
  return page.textLength < BLANK_CHARS && !page.links.some(({ url }) => url.startsWith('tel:'));
}

/** Whether a page keeps a place that its scripts are to fill with the terms, whatever stands round it. */
export function awaitsTerms({ scripts, blocks, elements }: Page): boolean {
  const isPlace = (element: Element): boolean =>
    /^(?:div|section|article)$/.test(element.tag) &&
    TERMS_MOUNT.test(element.attrs.id ?? element.attrs.name ?? '') &&
    element.children.every((child) => typeof child === 'string' && !child.trim());
  return (
    scripts.some(mayDraw) &&
    (elements.some(isPlace) ||
      blocks.some(({ text, hidden, region }) => !hidden && region === 'main' && LOADING.test(text)))
  );
}

export function mayDraw({ type, src, raw }: Script): boolean {
  const code = src ?? raw.trim();
  // A bundle written into the page may well mention a tracker.
  return RUNNABLE_TYPE.test(type) && code !== '' && (code.length > 2000 || !DRAWS_NOTHING.test(code));
}

function isMount({ tag, attrs }: Element): boolean {
  return MOUNT_TAG.test(tag) || MOUNT_ID.test(attrs.id ?? '') || (attrs['ng-view'] ?? attrs['ui-view']) !== undefined;
}

/** A mount may hold a word or two, such as "Loading". */
function isEmpty(mount: Element): boolean {
  return charsIn(mount) < BLANK_CHARS / 2;
}

function charsIn({ children }: Element): number {
  return children.reduce((sum, child) => sum + (typeof child === 'string' ? child.trim().length : charsIn(child)), 0);
}

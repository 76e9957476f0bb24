import type { Errands } from './errands.js';

/** Something that is pressed, and is no link to a page. */
export interface Control {
  id: number;
  label: string;
  /** `opener` unfolds a menu, and `entry` stands in one. */
  kind: 'opener' | 'tab' | 'entry' | 'other';
}

export interface Look {
  url: string;
  chars: number;
  /** Changes when the text does. */
  digest: number;
  /** What the page's policy refused since the last look. These never become requests. */
  refused: string[];
}

export interface Hands {
  look(): Look;
  errands(): Errands;
  /** The page as HTML, with its shadow trees written in place; `null` if that is longer than `maxChars`. */
  snapshot(maxChars: number): string | null;
  /** Tells the page that it is scrolled to its end, or is back at its top. `false` if it does not listen. */
  scroll(isAtEnd: boolean): boolean;
  /** Clicks a link to `url`. `false` if there is none, or if the app leaves it to the browser. */
  follow(url: string): boolean;
  controls(): Control[];
  press(id: number): void;
  /** What the last press brought: the markup that is new, and the window that it tried to open. */
  revealed(maxChars: number): { html: string; opened: string | null };
}

/** Runs in each document before its own scripts. It is sent to the browser as text, and can use nothing from outside itself. */
export function makeHands(errands: () => Errands): Hands {
  const NO_TEXT = /^(?:script|style|noscript|template|svg)$/;
  const MENU = 'nav, header, footer, [role=navigation], [role=menu], [role=menubar], [class*=nav i], [class*=tabs i]';
  const MENU_ICON = /menu|men[uú]|navigation|burger|toggler|fa-bars/i;
  /** Where a press might send something, or agree to it. */
  const OFF_LIMITS = 'form, label, [form], [type=submit], [type=reset], [disabled], [role=alertdialog]';
  const ASKS_CONSENT = /cookie|consent|gdpr|\bage[-_ ]?(?:gate|check|verif)/i;
  const MAX_LABEL_CHARS = 60;
  const MAX_CONTROLS = 300;
  /** A part of a new view that is this long, and was all there before, is left out. Shorter ones label what is new. */
  const OLD_PART_CHARS = 80;

  const shadows = new WeakMap<Node, ShadowRoot>();
  let hasShadows = false;
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    shadows.set(this, root);
    hasShadows = true;
    return root;
  };
  const clickable = new WeakSet<EventTarget>();
  let hearsScroll = false;
  const { addEventListener: listen } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, ...args) {
    const target = this ?? window;
    if (args[0] === 'click') clickable.add(target);
    hearsScroll ||= args[0] === 'scroll' && (target === window || target === document);
    listen.apply(target, args);
  };
  let refused: string[] = [];
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) => {
    if (/^(?:frame|worker|connect|object)/.test(effectiveDirective) && refused.length < 20) refused.push(blockedURI);
  });
  let opened: string | null = null;
  window.open = (url) => {
    opened = url ? new URL(url, document.baseURI).href : null;
    return null;
  };

  const shadowOf = (node: Node): ShadowRoot | null | undefined => shadows.get(node) ?? (node as Element).shadowRoot;
  function walk(node: Node, visit: (node: Node) => void): void {
    if (NO_TEXT.test((node as Element).localName ?? '')) return;
    visit(node);
    const shadow = shadowOf(node);
    if (shadow) walk(shadow, visit);
    for (let child = node.firstChild; child; child = child.nextSibling) walk(child, visit);
  }
  function textsIn(root: Node | null): string[] {
    const texts: string[] = [];
    if (root) walk(root, (node) => node instanceof Text && texts.push(node.data.trim()));
    return texts.filter(Boolean);
  }
  function elements(): HTMLElement[] {
    const found: HTMLElement[] = [];
    walk(document, (node) => node instanceof HTMLElement && found.push(node));
    return found;
  }
  /** A copy in a document that runs nothing, with shadow trees written in place. */
  function copyOf<Copied extends Node>(node: Copied, inert = document.implementation.createHTMLDocument()): Copied {
    const copy = inert.importNode(node, !hasShadows);
    if (hasShadows)
      for (const child of [...(shadowOf(node)?.childNodes ?? []), ...node.childNodes])
        copy.appendChild(copyOf(child, inert));
    return copy;
  }

  function isControl(element: HTMLElement): boolean {
    const href = element.closest('a[href]')?.getAttribute('href');
    // A link to a page is followed, and one to a part of this page shows nothing new.
    if (href && !/^(?:#(?!!?\/.)|javascript:)/i.test(href)) return false;
    if (href && document.getElementById(href.slice(1))?.textContent) return false;
    return (
      element.matches('a, button, [role=button], [role=tab], [role=menuitem]') ||
      element.onclick !== null ||
      clickable.has(element)
    );
  }
  function isHarmless(element: HTMLElement): boolean {
    if (element.closest(OFF_LIMITS) || element.parentElement?.querySelector(':scope > :is(input, textarea, select)'))
      return false;
    for (let at: Element | null = element; at && at !== document.body; at = at.parentElement)
      if (ASKS_CONSENT.test(`${at.id} ${at.getAttribute('class')} ${at.ariaLabel}`)) return false;
    return true;
  }
  function kindOf(element: HTMLElement, label: string, all: Set<Element>): Control['kind'] {
    if (element.role === 'tab') return 'tab';
    const item = element.closest('li') ?? element;
    const row = [...(item.parentElement?.children ?? [])];
    const isInRow = row.filter((one) => all.has(one) || all.has(one.firstElementChild ?? one)).length >= 3;
    const isInMenu = element.closest(MENU) !== null;
    const signs = `${element.ariaLabel} ${label || element.outerHTML.slice(0, 500)}`;
    if (label.length <= 12 && MENU_ICON.test(signs) && (isInMenu || !label)) return 'opener';
    return isInMenu || isInRow ? 'entry' : 'other';
  }

  const listed: { element: HTMLElement; label: string }[] = [];
  const labelOf = (element: Element): string => textsIn(element).join(' ');
  function labelledControls(): Map<HTMLElement, string> {
    const short = elements().filter((one) => isControl(one) && (one.textContent ?? '').length < 4 * MAX_LABEL_CHARS);
    const labelled = short.filter(isHarmless).map((element): [HTMLElement, string] => [element, labelOf(element)]);
    return new Map(labelled.filter(([, label]) => label.length <= MAX_LABEL_CHARS).slice(0, MAX_CONTROLS));
  }
  const seen = new Set<string>();
  const seenLinks = new Set<string | null>();
  const linksIn = (root: Element): (string | null)[] =>
    [...root.querySelectorAll('a[href]')].map((link) => link.getAttribute('href'));
  const isNew = (part: Element): boolean =>
    textsIn(part).some((text) => !seen.has(text)) || linksIn(part).some((href) => !seenLinks.has(href));
  function keepNew(part: Element): void {
    for (const child of [...part.children])
      if (isNew(child)) keepNew(child);
      else if ((child.textContent ?? '').length >= OLD_PART_CHARS) child.remove();
  }
  const viewport = ['scrollY', 'pageYOffset', 'innerHeight'].map(
    (name) => [name, Object.getOwnPropertyDescriptor(window, name) ?? {}] as const,
  );

  return {
    look() {
      const text = textsIn(document.body).join('');
      let digest = 0;
      for (let at = 0; at < text.length; at++) digest = (Math.imul(digest, 31) + text.charCodeAt(at)) | 0;
      const look = { url: location.href, chars: text.length, digest, refused };
      refused = [];
      return look;
    },
    snapshot(maxChars) {
      const { outerHTML } = hasShadows ? copyOf(document.documentElement) : document.documentElement;
      return outerHTML.length > maxChars ? null : outerHTML;
    },
    scroll(isAtEnd) {
      if (!hearsScroll && !window.onscroll) return false;
      for (const [name, real] of viewport)
        Object.defineProperty(window, name, isAtEnd ? { configurable: true, get: () => 50_000 } : real);
      document.dispatchEvent(new Event('scroll', { bubbles: true }));
      return true;
    },
    follow(url) {
      const link = elements().find((one) => one instanceof HTMLAnchorElement && one.href === url && isHarmless(one));
      const isRoute = url.includes('#') && url.split('#')[0] === location.href.split('#')[0];
      let isHandled = true;
      const last = (event: Event): void => {
        isHandled = event.defaultPrevented || isRoute;
        if (!isHandled) event.preventDefault();
      };
      addEventListener('click', last);
      link?.click();
      removeEventListener('click', last);
      return link !== undefined && isHandled;
    },
    errands,
    controls() {
      const labels = labelledControls();
      const all = new Set(labels.keys());
      return [...labels].map(([element, label]) => ({
        id: listed.push({ element, label }) - 1,
        label,
        kind: kindOf(element, label, all),
      }));
    },
    press(id) {
      const { element, label } = listed[id] ?? {};
      const before = hasShadows ? copyOf(document.body) : document.body;
      for (const text of textsIn(before)) seen.add(text);
      for (const href of linksIn(before)) seenLinks.add(href);
      opened = null;
      // An app may have drawn its menu afresh, or used the same element for something else.
      const same = [...labelledControls()].flatMap(([one, its]) => (its === label ? one : []));
      (same.find((one) => one === element) ?? (label ? same[0] : undefined))?.click();
    },
    revealed(maxChars) {
      if (!hasShadows && !isNew(document.body)) return { html: '', opened };
      const copy = copyOf(document.body);
      keepNew(copy);
      return { html: isNew(copy) ? copy.innerHTML.slice(0, maxChars) : '', opened };
    },
  };
}

/**
 * Runs in each document before its own scripts. Nothing is laid out or painted unless a script asks for a size, so
 * this stands in for what frames would bring: animation frames, things coming into view, pictures arriving.
 * It is sent to the browser as text, and can use nothing from outside itself.
 */
export function setStage(): void {
  const { setTimeout: later } = window;
  const guarded = (call: () => void): void => {
    try {
      call();
    } catch {
      // One of the page's callbacks must not keep the others from running.
    }
  };

  const unseen = new CSSStyleSheet();
  unseen.replaceSync('body { content-visibility: hidden !important } * { animation: none !important }');
  document.adoptedStyleSheets = [unseen];
  // Content that is not laid out would have none.
  Object.defineProperty(HTMLElement.prototype, 'innerText', {
    get(this: HTMLElement) {
      return this.textContent;
    },
  });

  // Each of these would lay the page out, for no one to see.
  window.scrollTo = window.scroll = Element.prototype.scrollIntoView = HTMLElement.prototype.focus = () => {};

  // Frames come fast at first, for what waits a few of them, and slowly for an animation that runs on.
  const FRAME_MS = { first: 16, last: 400 };
  const frames = new Map<number, FrameRequestCallback>();
  let [lastFrameId, frameMs, isFrameDue] = [0, FRAME_MS.first, false];
  window.requestAnimationFrame = (callback) => {
    if (!isFrameDue)
      later(() => {
        isFrameDue = false;
        for (const [id, due] of [...frames]) if (frames.delete(id)) guarded(() => due(performance.now()));
        frameMs = isFrameDue ? Math.min(FRAME_MS.last, frameMs * 1.5) : FRAME_MS.first;
      }, frameMs);
    isFrameDue = true;
    frames.set(++lastFrameId, callback);
    return lastFrameId;
  };
  window.cancelAnimationFrame = (id) => void frames.delete(id);
  window.requestIdleCallback = (callback) => later(() => callback({ didTimeout: false, timeRemaining: () => 50 }), 50);
  window.cancelIdleCallback = clearTimeout.bind(window);

  // An app may wait for one view's animation to end before it draws the next.
  const { animate } = Element.prototype;
  Element.prototype.animate = function (_, options) {
    const animation = animate.call(this, null, 0);
    const isEndless = typeof options === 'object' && options.iterations === Number.POSITIVE_INFINITY;
    if (isEndless) animation.cancel();
    else later(() => animation.dispatchEvent(new AnimationPlaybackEvent('finish')), FRAME_MS.first);
    return animation;
  };
  Reflect.deleteProperty(Document.prototype, 'startViewTransition');

  // Everything is in view, once. Links are not: an app watches those to fetch pages that nobody has asked for.
  const rect = new DOMRect(0, 0, 1280, 360);
  const inView = { isIntersecting: true, intersectionRatio: 1, time: 0, rootBounds: rect };
  window.IntersectionObserver = class extends IntersectionObserver {
    readonly #due = new Set<Element>();
    readonly #shown = new WeakSet<Element>();
    readonly #callback: IntersectionObserverCallback;
    constructor(callback: IntersectionObserverCallback, options?: IntersectionObserverInit) {
      super(callback, options);
      this.#callback = callback;
    }
    override observe(target: Element): void {
      if (target instanceof HTMLAnchorElement || this.#shown.has(target)) return;
      if (!this.#due.size) later(() => this.#show(), FRAME_MS.first);
      this.#due.add(target);
    }
    override unobserve(target: Element): void {
      this.#due.delete(target);
    }
    override disconnect(): void {
      this.#due.clear();
    }
    #show(): void {
      const targets = [...this.#due];
      this.#due.clear();
      for (const target of targets) this.#shown.add(target);
      const entries = targets.map((target) => ({
        ...inView,
        target,
        boundingClientRect: rect,
        intersectionRect: rect,
      }));
      if (entries.length) this.#callback(entries, this);
    }
  };

  // A picture or film that is refused seems to have arrived and played, since a splash screen may wait for that.
  const played = new WeakSet<EventTarget>();
  const arrive = (event: Event): void => {
    const target = event.target instanceof HTMLSourceElement ? event.target.parentElement : event.target;
    const isFilm = target instanceof HTMLMediaElement;
    if (!isFilm && !(target instanceof HTMLImageElement)) return;
    event.stopImmediatePropagation();
    if (played.has(target)) return;
    if (isFilm) played.add(target);
    for (const name of isFilm ? ['loadeddata', 'canplay', 'canplaythrough', 'ended'] : ['load'])
      target.dispatchEvent(new Event(name));
  };
  HTMLImageElement.prototype.decode = HTMLMediaElement.prototype.play = () => Promise.resolve();
  addEventListener('error', arrive, true);
  window.Image = new Proxy(Image, {
    construct(Original, sizes) {
      const image = new Original(...sizes);
      image.addEventListener('error', arrive);
      return image;
    },
  });
}
